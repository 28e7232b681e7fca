# The tests that need an operating system: threads, child processes and files.
if(MEMSEG_WASM)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
memseg_add_tests(memseg_native_tests native ${sources})
target_compile_definitions(memseg_native_tests PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64)

# A program under AddressSanitizer. Outside the asan preset it meets a library built without it.
include(CheckLinkerFlag)
if(CMAKE_C_COMPILER_ID MATCHES Clang AND NOT CMAKE_C_FLAGS MATCHES "sanitize=thread|profile")
  check_linker_flag(C -fsanitize=address MEMSEG_HAS_ASAN)
endif()
if(MEMSEG_HAS_ASAN)
  memseg_add_tests(memseg_asan_tests asan asan/asan_test.c)
  target_compile_options(memseg_asan_tests PRIVATE -fsanitize=address)
  target_link_options(memseg_asan_tests PRIVATE -fsanitize=address)
endif()

include(CheckLanguage)
if(NOT CMAKE_CROSSCOMPILING)
  check_language(CXX)
endif()
if(CMAKE_CXX_COMPILER AND NOT CMAKE_CROSSCOMPILING)
  enable_language(CXX)
  foreach(standard 11 20)
    add_executable(memseg_cxx${standard} headers.cpp)
    set_target_properties(memseg_cxx${standard} PROPERTIES
      CXX_STANDARD ${standard} CXX_EXTENSIONS OFF)
    target_link_libraries(memseg_cxx${standard} PRIVATE memseg memseg_warnings)
    add_dependencies(memseg_c_tests memseg_cxx${standard})
    add_test(NAME headers/work_in_cxx${standard} COMMAND memseg_cxx${standard})
    set_tests_properties(headers/work_in_cxx${standard} PROPERTIES LABELS cxx)
  endforeach()
endif()

# Each public header must stand alone, in strict C11.
file(GLOB headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/include/memseg"
  "${PROJECT_SOURCE_DIR}/include/memseg/*.h")
add_library(memseg_headers_alone OBJECT)
add_dependencies(memseg_c_tests memseg_headers_alone)
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT alone/${header}.c CONTENT "#include <memseg/${header}>\n")
  target_sources(memseg_headers_alone PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/alone/${header}.c")
endforeach()
set_target_properties(memseg_headers_alone PROPERTIES C_EXTENSIONS OFF EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(memseg_headers_alone PRIVATE -Wpedantic)
target_link_libraries(memseg_headers_alone PRIVATE memseg memseg_warnings)

# The headers must be silent under the stricter warnings that a caller may have, at each level.
set(strict -Wpedantic -Wshadow -Wcast-qual -Wundef -Wswitch-default -Wswitch-enum -Wnull-dereference
  -Wdouble-promotion -Wredundant-decls -Wmissing-declarations -Wwrite-strings
  "$<$<COMPILE_LANGUAGE:C>:-Wdeclaration-after-statement;-Wbad-function-cast;-Wstrict-prototypes>"
  "$<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast>"
  "$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wuseless-cast;-Wzero-as-null-pointer-constant>"
  "$<$<C_COMPILER_ID:GNU>:-Wcast-align=strict;-Warray-bounds=2;-Wstringop-overflow=4>"
  "$<$<C_COMPILER_ID:Clang>:-Wcast-align;-Wconditional-uninitialized>")
set(callers warnings/caller.c)
if(TARGET memseg_cxx11)
  file(CONFIGURE OUTPUT caller.cpp CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${callers}\"\n")
  list(APPEND callers "${CMAKE_CURRENT_BINARY_DIR}/caller.cpp")
endif()
if(NOT CMAKE_C_FLAGS MATCHES "sanitize|profile")
  foreach(level 1 2 3 s)
    add_library(memseg_strict_O${level} OBJECT ${callers})
    target_compile_options(memseg_strict_O${level} PRIVATE -O${level} ${strict})
    target_link_libraries(memseg_strict_O${level} PRIVATE memseg memseg_warnings)
    set_target_properties(memseg_strict_O${level} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    add_dependencies(memseg_c_tests memseg_strict_O${level})
  endforeach()
endif()

# The inline assembly is written in both of x86's syntaxes.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND NOT CMAKE_C_FLAGS MATCHES "sanitize|profile")
  memseg_add_tests(memseg_intel_syntax_tests native intel/intel_syntax_test.c)
  target_compile_options(memseg_intel_syntax_tests PRIVATE -masm=intel)
endif()

# GCC has warnings for inline code that it gives only when it does not optimise.
if(NOT CMAKE_C_COMPILER_ID STREQUAL GNU)
  return()
endif()
add_library(memseg_headers_unoptimised OBJECT
  ../identical/access_test.c ../identical/allocate_test.c ../identical/borrow_test.c ../identical/bulk_test.c ../identical/path_test.c)
add_dependencies(memseg_c_tests memseg_headers_unoptimised)
set_target_properties(memseg_headers_unoptimised PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(memseg_headers_unoptimised PRIVATE -O0)
target_link_libraries(memseg_headers_unoptimised PRIVATE memseg_harness)
