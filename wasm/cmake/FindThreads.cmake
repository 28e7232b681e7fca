# For wasi-toolchain.cmake. A library that can do without threads finds none, and so turns them off.
# One that requires them is told that libc has them, because many only take locks: see libc/locks.c.

if(Threads_FIND_REQUIRED)
  set(CMAKE_HAVE_LIBC_PTHREAD TRUE)
endif()
include("${CMAKE_ROOT}/Modules/FindThreads.cmake")
