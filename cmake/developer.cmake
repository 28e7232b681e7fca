# What only memseg's own build has: strict warnings, the bundled cores, tests, examples, benchmarks.

set(CMAKE_C_STANDARD 11)
enable_testing()

# On Windows the library has no use for pthreads, but the tests do.
if(WIN32)
  find_package(Threads REQUIRED)
endif()

add_library(memseg_warnings INTERFACE)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(memseg_warnings INTERFACE -Wall -Wextra -Wconversion -Werror)
endif()

# `npm run dist` copies these to host-js/dist.
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  set(_memseg_is_bundled ON)
  memseg_add_module(memseg_core)
  unset(_memseg_is_bundled)
  if(MEMSEG_THREADS)
    set_target_properties(memseg_core PROPERTIES OUTPUT_NAME memseg-threads)
  else()
    set_target_properties(memseg_core PROPERTIES OUTPUT_NAME memseg)
  endif()
endif()

file(GLOB _memseg_lists CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
  tests/*/*/CMakeLists.txt examples/*/CMakeLists.txt bench/CMakeLists.txt)
# The packaging tests are projects of their own, which use memseg from outside.
list(FILTER _memseg_lists EXCLUDE REGEX "^tests/package/")
# These two define what the other folders use.
list(PREPEND _memseg_lists tests/c/CMakeLists.txt tests/js/fixtures/CMakeLists.txt)
list(REMOVE_DUPLICATES _memseg_lists)
foreach(list IN LISTS _memseg_lists)
  get_filename_component(directory "${list}" DIRECTORY)
  add_subdirectory("${directory}")
endforeach()
