# The fuzzer has its own copy of the library, since libFuzzer steers by what it instruments.
if(NOT CMAKE_C_COMPILER_ID MATCHES Clang OR NOT CMAKE_C_FLAGS MATCHES "sanitize=address")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
get_target_property(library_sources memseg SOURCES)
add_executable(memseg_fuzz EXCLUDE_FROM_ALL
  ${sources} ${library_sources} ../c/harness/test.c ../c/harness/moving_heap.c)
target_include_directories(memseg_fuzz PRIVATE "${PROJECT_SOURCE_DIR}/include" ../c/harness)
target_compile_options(memseg_fuzz PRIVATE -fsanitize=fuzzer)
target_link_options(memseg_fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(memseg_fuzz PRIVATE Threads::Threads memseg_warnings)
