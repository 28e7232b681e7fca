# The tests that need an operating system: threads, child processes and files.
if(MEMSEG_WASM)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
memseg_add_tests(memseg_native_tests native ${sources})
target_compile_definitions(memseg_native_tests PRIVATE _GNU_SOURCE)
