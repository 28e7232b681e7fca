# 64-bit Arm through Debian's cross compiler; ctest runs the programs under qemu-user.
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L /usr/aarch64-linux-gnu)
include("${CMAKE_CURRENT_LIST_DIR}/debian-cross-toolchain.cmake")
