# find_package(memseg) for Wasm: the library is compiled as a part of the project that asks for it.
if(NOT TARGET memseg::memseg)
  add_subdirectory("${CMAKE_CURRENT_LIST_DIR}/../.." "${CMAKE_BINARY_DIR}/_memseg" EXCLUDE_FROM_ALL)
endif()
