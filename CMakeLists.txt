cmake_minimum_required(VERSION 3.22)
project(memseg VERSION 0.3.0 LANGUAGES C
  DESCRIPTION "Memory that knows its bounds and its lifetime")

option(MEMSEG_DEVELOPER "Build the tests, examples and benchmarks, with warnings as errors"
  ${PROJECT_IS_TOP_LEVEL})
option(MEMSEG_INSTALL "Generate the install rules" ${PROJECT_IS_TOP_LEVEL})
option(MEMSEG_THREADS "In Wasm, build the library and every module for shared memory" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# A copy of the library alone, as in the npm package, has nothing to develop.
if(MEMSEG_DEVELOPER AND NOT EXISTS "${PROJECT_SOURCE_DIR}/cmake/developer.cmake")
  set(MEMSEG_DEVELOPER OFF)
endif()

include(cmake/library.cmake)
include(cmake/module.cmake)

if(MEMSEG_INSTALL)
  include(cmake/install.cmake)
endif()
if(MEMSEG_DEVELOPER)
  include(cmake/developer.cmake)
endif()
