if(NOT EMSCRIPTEN)
  return()
endif()

memseg_add_module(emscripten_pthreads THREADS
  SOURCES project/user.c pthreads.c
  EXPORTS sum make end_arena count_up overrun grow start_fill fill_outcome)
target_link_libraries(emscripten_pthreads PRIVATE memseg_warnings)

# The harness's imports come from its runner and not from the glue, and -O3 would rename them.
target_link_options(memseg_tests PRIVATE -O2 -sERROR_ON_UNDEFINED_SYMBOLS=0 -Wno-js-compiler)
