# Shared memory with the WASI toolchain: what MEMSEG_THREADS and memseg_add_module(THREADS) add.

function(_memseg_threads_library target)
  set(folder "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/threads")
  target_sources(${target} PRIVATE "${folder}/allocator.c" "${folder}/worker.c")
  target_compile_options(${target} PUBLIC -matomics)
  target_compile_options(${target}_boundary PUBLIC -matomics)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}/libc>")

  set(locked malloc calloc realloc free aligned_alloc posix_memalign malloc_usable_size
    __libc_malloc __libc_calloc __libc_free)
  list(TRANSFORM locked PREPEND "LINKER:--wrap=")
  target_link_options(${target} INTERFACE ${locked})
endfunction()

# Reads the caller's ARG_MAX_MEMORY.
function(_memseg_threads_module name)
  math(EXPR pages "${ARG_MAX_MEMORY} / 65536")
  target_sources(${name} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/threads/limits.c")
  target_compile_definitions(${name} PRIVATE MSEG__MAX_PAGES=${pages})
  target_link_options(${name} PRIVATE
    "LINKER:--import-memory,--export-memory,--shared-memory"
    # wasi-libc is compiled without atomics, which the linker would otherwise refuse to share.
    "LINKER:--no-check-features"
    "LINKER:--export=mseg_thread_join,--export=mseg_thread_leave")
endfunction()
