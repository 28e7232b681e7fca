# The flags of a Wasm build, for memseg_add_module, the toolchain file and the command alike.
# cli/toolchain/flags.js reads this file too, so it holds nothing but comments and plain set() calls.
# Each @NAME@ is filled in for the module.

# ---- Compiling ----

set(_memseg_features -msimd128 -mbulk-memory -mmutable-globals)
set(_memseg_threads_features -matomics)

# ---- Linking with wasi-libc ----

set(_memseg_wasi_link
  # With _initialize exported, the linker does not wrap every export in a call to the constructors.
  -mexec-model=reactor
  # At any other level clang runs whichever wasm-opt is on PATH, with options of its own.
  -O0
  # Below the data, a stack that overflows wraps around and traps; above, it would overwrite it.
  -Wl,--stack-first,-z,stack-size=@STACK_SIZE@
  -Wl,--max-memory=@MAX_MEMORY@
  # The memory grows in few, large steps: see wasm/wasi/sbrk.c.
  -Wl,--wrap=sbrk
  -Wl,--export-table,--growable-table
  -Wl,--export=malloc,--export=free,--export=__stack_pointer)

# Not --strip-all: that drops the list of features, which wasm-opt reads.
set(_memseg_strip_link -Wl,--strip-debug)

set(_memseg_threads_link
  -Wl,--import-memory,--export-memory,--shared-memory
  # wasi-libc is compiled without atomics, which the linker would otherwise refuse to share.
  -Wl,--no-check-features
  -Wl,--export=mseg_thread_join,--export=mseg_thread_leave)

# ---- Linking with Emscripten ----

set(_memseg_emscripten_link
  --no-entry -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH
  -sSTACK_SIZE=@STACK_SIZE@ -sMAXIMUM_MEMORY=@MAX_MEMORY@)

# The default of 16 MiB might be more than MAX_MEMORY.
set(_memseg_emscripten_heap_link -sINITIAL_HEAP=65536)

# ---- The layers over the allocator of wasi-libc: see wasm/heap/layers.h ----

set(_memseg_release_wraps -Wl,--wrap=free,--wrap=realloc,--wrap=__libc_free)
set(_memseg_allocation_wraps
  -Wl,--wrap=malloc,--wrap=calloc,--wrap=aligned_alloc,--wrap=posix_memalign
  -Wl,--wrap=malloc_usable_size,--wrap=__libc_malloc,--wrap=__libc_calloc)

# ---- Binaryen ----

set(_memseg_optimise -O3 --strip-producers)
