# The tests of memseg.hpp.
set(source "${CMAKE_CURRENT_SOURCE_DIR}/memseg_test.cpp")
set(harness "${PROJECT_SOURCE_DIR}/tests/c/harness")

# Debian's C++ library for Wasm has no exceptions. The C compiler's driver compiles C++ as well.
if(CMAKE_SYSTEM_NAME STREQUAL "WASI" AND NOT MEMSEG_THREADS)
  separate_arguments(flags UNIX_COMMAND "${CMAKE_C_FLAGS}")
  add_custom_command(OUTPUT memseg_test.obj DEPENDS "${source}" DEPFILE memseg_test.d VERBATIM
    COMMAND "${CMAKE_C_COMPILER}" --target=${CMAKE_C_COMPILER_TARGET} -std=c++20 -fno-exceptions
      -isystem /usr/include/wasm32-wasi/c++/v1 ${flags} -O2 -Wall -Wextra -Wconversion -Werror
      "-I${PROJECT_SOURCE_DIR}/include" "-I${harness}" -MD -MF memseg_test.d
      -c "${source}" -o memseg_test.obj)
  memseg_add_module(memseg_cpp_tests STACK_SIZE 1048576
    SOURCES memseg_test.obj ${harness}/test.c ${harness}/spy.c ${harness}/target_wasm.c
    EXPORTS test_export_call test_export_count test_export_name test_export_run)
  target_link_libraries(memseg_cpp_tests PRIVATE c++ c++abi)
  set_target_properties(memseg_cpp_tests PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
if(CMAKE_CROSSCOMPILING)
  return()
endif()

include(CheckLanguage)
check_language(CXX)
if(NOT CMAKE_CXX_COMPILER)
  return()
endif()
enable_language(CXX)

function(add_cpp_tests name standard)
  add_executable(memseg_${name} debug_test.cpp "${source}")
  set_target_properties(memseg_${name} PROPERTIES CXX_STANDARD ${standard} CXX_EXTENSIONS OFF)
  target_compile_options(memseg_${name} PRIVATE -Wpedantic -Wshadow ${ARGN})
  target_link_libraries(memseg_${name} PRIVATE memseg_harness)
  add_dependencies(memseg_c_tests memseg_${name})
  add_test(NAME hpp/${name} COMMAND memseg_${name})
  set_tests_properties(hpp/${name} PROPERTIES LABELS cxx)
endfunction()

add_cpp_tests(cpp20 20)
add_cpp_tests(cpp17 17)
add_cpp_tests(cpp17_without_exceptions 17 -fno-exceptions -fno-rtti)
