# Builds for WASI: with wasi-sdk if WASI_SDK_PATH (a CMake or environment variable) names one, and
# otherwise with the system's clang and wasi-libc.

if(NOT WASI_SDK_PATH AND DEFINED ENV{WASI_SDK_PATH})
  set(WASI_SDK_PATH "$ENV{WASI_SDK_PATH}" CACHE PATH "The root of wasi-sdk")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES WASI_SDK_PATH)

# For FindThreads.cmake, and the platform file that CMake lacks before version 3.31.
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}/cmake")
# Many projects look for ordinary C functions only on UNIX, which Emscripten sets for that reason.
# It is cached, because CMake clears the plain variable after it reads this file.
set(UNIX 1 CACHE INTERNAL "")

include("${CMAKE_CURRENT_LIST_DIR}/flags.cmake")
string(JOIN " " _memseg_flags ${_memseg_features} ${_memseg_wasi_compile} ${_memseg_wasi_tuning}
  # CMake also passes these flags when it links, where -Werror would reject the unused ones.
  -Qunused-arguments
  "-isystem \"${CMAKE_CURRENT_LIST_DIR}/libc/additions\""
  "-idirafter \"${CMAKE_CURRENT_LIST_DIR}/libc/include\"")

if(WASI_SDK_PATH)
  set(WASI_SDK_PREFIX "${WASI_SDK_PATH}")
  if(EXISTS "${WASI_SDK_PATH}/share/cmake/wasi-sdk-p1.cmake")
    include("${WASI_SDK_PATH}/share/cmake/wasi-sdk-p1.cmake")
  elseif(EXISTS "${WASI_SDK_PATH}/share/cmake/wasi-sdk.cmake")
    include("${WASI_SDK_PATH}/share/cmake/wasi-sdk.cmake")
  else()
    message(FATAL_ERROR "WASI_SDK_PATH is \"${WASI_SDK_PATH}\", which holds no "
      "share/cmake/wasi-sdk.cmake. Correct it, or unset it to use the system's clang.")
  endif()
else()
  # Debian 12 files the C library under wasm32-wasi, the older name of wasm32-wasip1.
  set(_memseg_libc wasm32-wasip1)
  if(NOT EXISTS /usr/include/${_memseg_libc}/stdlib.h)
    set(_memseg_libc wasm32-wasi)
  endif()
  if(NOT EXISTS /usr/include/${_memseg_libc}/stdlib.h)
    message(FATAL_ERROR "No C library for WASI was found. Set WASI_SDK_PATH, or on Debian or "
      "Ubuntu: apt-get install clang-19 lld-19 libclang-rt-19-dev-wasm32 wasi-libc binaryen")
  endif()
  include("${CMAKE_CURRENT_LIST_DIR}/find-clang.cmake")
  set(CMAKE_SYSTEM_NAME WASI)
  set(CMAKE_SYSTEM_VERSION 1)
  set(CMAKE_SYSTEM_PROCESSOR wasm32)
  set(CMAKE_C_COMPILER "${MEMSEG_CLANG}")
  # Clang 22 warns of the older name, and earlier ones may find their own runtime under no other.
  execute_process(COMMAND "${MEMSEG_CLANG}" --target=wasm32-wasip1 --print-libgcc-file-name
    OUTPUT_VARIABLE _memseg_runtime OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(EXISTS "${_memseg_runtime}")
    set(CMAKE_C_COMPILER_TARGET wasm32-wasip1)
  else()
    set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
  endif()
  if(NOT CMAKE_C_COMPILER_TARGET STREQUAL _memseg_libc)
    set(CMAKE_EXE_LINKER_FLAGS_INIT "-B/usr/lib/${_memseg_libc} -L/usr/lib/${_memseg_libc}")
  endif()
  get_filename_component(_memseg_name "${MEMSEG_CLANG}" NAME)
  get_filename_component(_memseg_folder "${MEMSEG_CLANG}" DIRECTORY)
  string(REPLACE "clang" "clang++" _memseg_name "${_memseg_name}")
  set(CMAKE_CXX_COMPILER "${_memseg_folder}/${_memseg_name}")
  set(CMAKE_CXX_COMPILER_TARGET ${CMAKE_C_COMPILER_TARGET})
  set(_memseg_cxx_flags "-isystem /usr/include/${_memseg_libc}/c++/v1")
  # A C project that names no languages also enables C++, and CMake then links a C++ program as a
  # test. That must work without the C++ library, which is a separate package.
  get_property(_memseg_is_test GLOBAL PROPERTY IN_TRY_COMPILE)
  if(_memseg_is_test AND NOT EXISTS /usr/lib/${_memseg_libc}/libc++.a)
    set(CMAKE_CXX_LINK_FLAGS -nostdlib++)
  endif()
  find_program(CMAKE_AR llvm-ar HINTS "${MEMSEG_CLANG_DIR}" REQUIRED)
  find_program(CMAKE_RANLIB llvm-ranlib HINTS "${MEMSEG_CLANG_DIR}" REQUIRED)
  # Left alone, clang would also search the build machine's own /usr/include.
  string(APPEND _memseg_flags " -nostdlibinc -isystem /usr/include/${_memseg_libc}")

  set(CMAKE_FIND_ROOT_PATH /usr/lib/${_memseg_libc})
  set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
  set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
  set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
  set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
  set(ENV{PKG_CONFIG_LIBDIR} /usr/lib/${_memseg_libc}/pkgconfig)
endif()

set(CMAKE_C_FLAGS_INIT "${_memseg_flags}")
# The C++ library for Wasm is built without exceptions.
set(CMAKE_CXX_FLAGS_INIT "-fno-exceptions ${_memseg_cxx_flags} ${_memseg_flags}")

include("${CMAKE_CURRENT_LIST_DIR}/libc/archive.cmake")

# With this, ctest and try_run can run programs. An emulator that the project names comes first.
find_program(MEMSEG_NODE node NO_CMAKE_FIND_ROOT_PATH)
if(MEMSEG_NODE AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  set(CMAKE_CROSSCOMPILING_EMULATOR
    "${MEMSEG_NODE}" --no-warnings "${CMAKE_CURRENT_LIST_DIR}/wasi/run.mjs")
endif()

# find_package(memseg) then builds the sources that lie beside this file.
set(memseg_DIR "${CMAKE_CURRENT_LIST_DIR}/cmake" CACHE PATH "Where memseg-config.cmake is")
