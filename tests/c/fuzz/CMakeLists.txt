if(MEMSEG_WASM)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(memseg_fuzz_model OBJECT ${sources})
target_include_directories(memseg_fuzz_model PUBLIC "${PROJECT_SOURCE_DIR}/include" ../harness)
target_link_libraries(memseg_fuzz_model PUBLIC memseg_warnings)

# The fuzzer has its own copy of the library, since libFuzzer steers by what it instruments.
if(CMAKE_C_COMPILER_ID MATCHES Clang AND CMAKE_C_FLAGS MATCHES "sanitize=address")
  get_target_property(library_sources memseg SOURCES)
  add_executable(memseg_fuzz EXCLUDE_FROM_ALL
    ${library_sources} ../harness/test.c ../harness/moving_heap.c)
  target_compile_options(memseg_fuzz_model PUBLIC -fsanitize=fuzzer)
  target_link_options(memseg_fuzz PRIVATE -fsanitize=fuzzer)
  target_link_libraries(memseg_fuzz PRIVATE memseg_fuzz_model Threads::Threads)
endif()
