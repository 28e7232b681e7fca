# The tests that run with the same sources and assertions on every target, and their harness.

# Every native program of tests.
add_custom_target(memseg_c_tests)

# memseg_add_tests(<target> <label> <source>...): a program of tests, which ctest runs one by one.
function(memseg_add_tests target label)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE memseg_harness)
  add_dependencies(memseg_c_tests ${target})
  set(script "${CMAKE_CURRENT_BINARY_DIR}/${target}.cmake")
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "]] [[" emulator)
  file(GENERATE OUTPUT "${script}" CONTENT
    "include([[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/harness/discover.cmake]])
memseg_discover(${label} [[$<TARGET_FILE:${target}>]] [[${emulator}]])\n")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${script}")
endfunction()

file(GLOB sources CONFIGURE_DEPENDS identical/*.c)

if(NOT MEMSEG_WASM)
  # The tests reach internal names, which a shared library hides.
  set(library memseg)
  if(BUILD_SHARED_LIBS)
    set(library memseg_static)
    add_library(memseg_static STATIC "$<TARGET_OBJECTS:memseg>")
    target_include_directories(memseg_static PUBLIC "${PROJECT_SOURCE_DIR}/include")
  endif()
  add_library(memseg_harness STATIC harness/test.c harness/spy.c harness/moving_heap.c
    harness/target_native.c "harness/child$<$<BOOL:${WIN32}>:_windows>.c")
  target_include_directories(memseg_harness PUBLIC harness)
  target_link_libraries(memseg_harness PUBLIC ${library} memseg_warnings Threads::Threads m)
  memseg_add_tests(memseg_tests identical ${sources})
elseif(EMSCRIPTEN OR NOT MEMSEG_THREADS)
  memseg_add_module(memseg_tests STACK_SIZE 1048576
    SOURCES ${sources} harness/test.c harness/spy.c harness/target_wasm.c
    EXPORTS test_export_call test_export_count test_export_name test_export_run)
  target_include_directories(memseg_tests PRIVATE harness)
  target_link_libraries(memseg_tests PRIVATE memseg_warnings)
endif()

# With the whole program in view, a compiler must still see a close in the middle of a loop.
if(CMAKE_SYSTEM_NAME STREQUAL "WASI" AND NOT MEMSEG_THREADS)
  file(GLOB library CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.c")
  memseg_add_module(memseg_whole_program STACK_SIZE 1048576
    SOURCES identical/loop_test.c ${library} harness/test.c harness/spy.c harness/target_wasm.c
    EXPORTS test_export_call test_export_count test_export_name test_export_run)
  set_target_properties(memseg_whole_program PROPERTIES
    EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(memseg_whole_program PRIVATE harness)
  target_compile_options(memseg_whole_program PRIVATE -flto)
  target_link_options(memseg_whole_program PRIVATE LINKER:--lto-O3)
endif()
