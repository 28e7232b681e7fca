# 32-bit x86 through Debian's cross compiler; ctest runs the programs through its own loader.
set(CMAKE_SYSTEM_PROCESSOR i686)
set(CMAKE_CROSSCOMPILING_EMULATOR
  /usr/i686-linux-gnu/lib/ld-linux.so.2 --library-path /usr/i686-linux-gnu/lib)
include("${CMAKE_CURRENT_LIST_DIR}/debian-cross-toolchain.cmake")
