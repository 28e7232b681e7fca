# What the toolchain files for Debian's cross compilers share. Each sets the processor first.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_C_COMPILER ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu-gcc)
set(CMAKE_FIND_ROOT_PATH /usr/${CMAKE_SYSTEM_PROCESSOR}-linux-gnu)
include("${CMAKE_CURRENT_LIST_DIR}/isolated-toolchain.cmake")
