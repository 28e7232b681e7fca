# Big-endian IBM Z through Debian's cross compiler; ctest runs the programs under qemu-user.
set(CMAKE_SYSTEM_PROCESSOR s390x)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-s390x -L /usr/s390x-linux-gnu)
include("${CMAKE_CURRENT_LIST_DIR}/debian-cross-toolchain.cmake")
