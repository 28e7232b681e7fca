# The native clang. Debian's plain `clang` can be years older than the versions installed beside it.
include("${CMAKE_CURRENT_LIST_DIR}/../wasm/find-clang.cmake")
set(CMAKE_C_COMPILER "${MEMSEG_CLANG}")
set(CMAKE_CXX_COMPILER "${MEMSEG_CLANG_DIR}/clang++")
