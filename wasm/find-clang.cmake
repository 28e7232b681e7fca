# Sets MEMSEG_CLANG, unless it was given, and MEMSEG_CLANG_DIR, the folder of its LLVM tools.
# Version 19 is the one that is tested; tools/lib/llvm.js looks in the same order.
find_program(MEMSEG_CLANG
  NAMES clang-19 clang-20 clang-21 clang-22 clang-18 clang-17 clang-16 clang-15 clang-14 clang)
if(NOT MEMSEG_CLANG)
  message(FATAL_ERROR "No clang was found. On Debian or Ubuntu: apt-get install clang-19")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES MEMSEG_CLANG)
get_filename_component(MEMSEG_CLANG_DIR "${MEMSEG_CLANG}" REALPATH)
get_filename_component(MEMSEG_CLANG_DIR "${MEMSEG_CLANG_DIR}" DIRECTORY)
