# Shared memory with the WASI toolchain: what MEMSEG_THREADS and memseg_add_module(THREADS) add.

function(_memseg_threads_library target)
  set(folder "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/threads")
  target_sources(${target} PRIVATE "${folder}/allocator.c" "${folder}/clock.c" "${folder}/worker.c")
  target_compile_options(${target} PUBLIC ${_memseg_threads_features})
  target_compile_options(${target}_boundary PUBLIC ${_memseg_threads_features})
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}/libc>")
  target_link_options(${target} INTERFACE ${_memseg_release_wraps} ${_memseg_allocation_wraps})
endfunction()

# Reads the caller's ARG_MAX_MEMORY, and its flags.
function(_memseg_threads_module name)
  math(EXPR pages "${ARG_MAX_MEMORY} / 65536")
  target_sources(${name} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/threads/limits.c")
  target_compile_definitions(${name} PRIVATE MSEG__MAX_PAGES=${pages})
  target_link_options(${name} PRIVATE ${_memseg_threads_link})
endfunction()
