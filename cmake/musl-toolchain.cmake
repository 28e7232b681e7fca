# This machine's processor with musl as the C library. The programs run as they are.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR ${CMAKE_HOST_SYSTEM_PROCESSOR})
set(CMAKE_C_COMPILER musl-gcc)
set(CMAKE_FIND_ROOT_PATH /usr/lib/${CMAKE_SYSTEM_PROCESSOR}-linux-musl)
include("${CMAKE_CURRENT_LIST_DIR}/isolated-toolchain.cmake")
