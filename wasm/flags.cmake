# The flags of a Wasm build, for memseg_add_module, the toolchain file and the command alike.
# cli/toolchain/flags.js reads this file too, so it holds nothing but comments and plain set() calls.
# Each @NAME@ is filled in for the module.

# ---- Compiling ----

set(_memseg_features -msimd128 -mbulk-memory -mmutable-globals)
set(_memseg_threads_features -matomics -mbulk-memory
  # Every function then sets the stack pointer, which is where a worker's stack is checked.
  -Xclang -disable-red-zone)

set(_memseg_wasi_compile
  # setjmp and longjmp become Wasm's exception handling: see wasm/libc/setjmp.c.
  -mllvm -wasm-enable-sjlj
  -mnontrapping-fptoint
  # This is the only model for Wasm, but Clang 14 fails unless it is specified.
  -ftls-model=local-exec
  # Without these, wasi-libc's headers refuse parts of standard C.
  -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_MMAN
  -D_WASI_EMULATED_GETPID -DL_tmpnam=20)
set(_memseg_wasi_libraries
  -lwasi-emulated-signal -lwasi-emulated-process-clocks -lwasi-emulated-mman -lwasi-emulated-getpid)

# Each of these was chosen by `npm run bench:libraries`, with clang 19.
set(_memseg_wasi_tuning
  # This pass makes add-rotate-xor code, as in ciphers, several times slower. A later -O flag would
  # undo -fno-slp-vectorize.
  -mllvm -vectorize-slp=false
  # The engine chooses its own addressing modes.
  -mllvm -disable-lsr
  # A short copy is faster in wasm/libc/bytes.c than by the engine's memory.copy.
  -mno-bulk-memory)
# A loop of checked accesses is fast only once Clang has split off the form for heap segments. By
# default it does so for two accesses at most (bench: loop). The flag makes other libraries up to 3%
# larger, so the command passes it only for a source that has such accesses.
set(_memseg_loops -mllvm -unswitch-threshold=100)
# The command optimises across files. It limits inlining there, which would otherwise make an
# interpreter half as large again.
set(_memseg_lto -flto)
set(_memseg_lto_link -Wl,--lto-O2,-mllvm,-inline-threshold=10)

# A module from the command has no glue to unwind it. These are for both compiling and linking.
set(_memseg_emscripten_jumps -sSUPPORT_LONGJMP=wasm)
set(_memseg_emscripten_exceptions -fexceptions -fwasm-exceptions)

# ---- Linking ----

# See wasm/libc/module.c.
set(_memseg_module_wraps -Wl,--wrap=__towrite,--wrap=pthread_create)

# The upper limit of MAX_MEMORY. A stack that overflows wraps around to the highest addresses, and
# traps only if they are outside the memory. So the last 16 MiB are never used.
set(_memseg_most_memory 4278190080)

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
  # Under link-time optimisation the linker generates the code, and needs the compiler's settings.
  -Wl,-mllvm,-wasm-enable-sjlj,-mllvm,-exception-model=wasm
  -Wl,-mllvm,-disable-lsr,-mllvm,-vectorize-slp=false
  -Wl,--export=malloc,--export=free,--export=__stack_pointer)

# Not --strip-all: that drops the list of features, which wasm-opt reads.
set(_memseg_strip_link -Wl,--strip-debug)

set(_memseg_threads_link
  -Wl,--import-memory,--export-memory,--shared-memory
  # wasi-libc is compiled without atomics, which the linker would otherwise refuse to share.
  -Wl,--no-check-features
  -Wl,--export=mseg_thread_join,--export=mseg_thread_leave
  # See wasm/threads/clock.c.
  -Wl,--wrap=__wasi_clock_time_get)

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

# ---- The command's debug build: see wasm/checks/checks.h ----

set(_memseg_debug -O0 -g -gdwarf-4 -DMSEG_DEBUG
  # The driver rejects this sanitizer for WASI. Each check is a call, so we can put the shadow
  # anywhere.
  -Xclang -fsanitize=address -mllvm -asan-instrumentation-with-call-threshold=0
  -mllvm -asan-stack=0 -mllvm -asan-globals=0)
set(_memseg_debug_wraps
  -Wl,--wrap=memcpy,--wrap=memmove,--wrap=memset,--wrap=memchr,--wrap=memcmp
  -Wl,--wrap=strlen,--wrap=strnlen,--wrap=strchr,--wrap=strstr,--wrap=strspn,--wrap=strcspn
  -Wl,--wrap=strcmp,--wrap=strncmp,--wrap=strcasecmp,--wrap=strncasecmp
  -Wl,--wrap=strcpy,--wrap=stpcpy,--wrap=strncpy,--wrap=strncat
  -Wl,--wrap=strtol,--wrap=strtod,--wrap=atoi)

# ---- Binaryen ----

set(_memseg_optimise -O3 --strip-producers
  # Binaryen would inline any function that has one caller, even if it is marked noinline. The engine
  # allocates registers badly in the result, which made Zstandard a fifth slower. The limit still lets
  # the allocator's free into the function that observes it.
  --one-caller-inline-max-function-size=1000)
# This inlines malloc_usable_size, which is half the cost of observing a free (bench: libraries).
set(_memseg_frees_passes --flexible-inline-max-function-size=40)
# This folds small offsets into loads. It is safe as long as the first KiB is the far end of the
# stack.
set(_memseg_low_memory_passes --low-memory-unused)
set(_memseg_low_memory_least_stack 4096)
# A worker's stack lies in the heap, so each change of the stack pointer is compared with its limits.
set(_memseg_threads_passes --stack-check)
