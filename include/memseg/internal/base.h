/* What memseg asks of the compiler: GCC's and Clang's attributes and atomic builtins. */
#ifndef MEMSEG_INTERNAL_BASE_H
#define MEMSEG_INTERNAL_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if !defined(__GNUC__) && !defined(__clang__)
#error "memseg needs GCC or Clang"
#endif

#ifdef __cplusplus
#define MSEG__EXTERN extern "C"
#define MSEG__CAST(type, value) static_cast<type>(value)
#define MSEG__ALIGNOF(type) alignof(type)
#define MSEG__NULL nullptr
#else
#define MSEG__CAST(type, value) ((type)(value))
#define MSEG__EXTERN extern
#define MSEG__ALIGNOF(type) _Alignof(type)
#define MSEG__NULL NULL
#endif

#ifndef _WIN32
#define MSEG_API MSEG__EXTERN __attribute__((visibility("default")))
#elif defined(MSEG__EXPORT_FROM_DLL)
#define MSEG_API MSEG__EXTERN __attribute__((dllexport))
#elif defined(MSEG__IMPORT_FROM_DLL)
#define MSEG_API MSEG__EXTERN __attribute__((dllimport))
#else
#define MSEG_API MSEG__EXTERN
#endif
#define MSEG_CHECKED __attribute__((warn_unused_result))

/* To GCC on Windows, `printf` means the formats of a C library older than C99. */
#ifdef __clang__
#define MSEG__PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define MSEG__PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#endif

#if defined(__wasm__) && defined(MSEG_DEBUG) && !defined(__OPTIMIZE__)
/* A stack trace in Wasm shows no inlined call, and so would lack the caller's line. */
#define MSEG__INLINE static inline __attribute__((unused))
#else
#define MSEG__INLINE static inline __attribute__((always_inline, unused))
#endif
#define MSEG__COLD __attribute__((cold, noinline))
#define MSEG__LIKELY(condition) __builtin_expect(!!(condition), 1)
#define MSEG__UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/* Inline code is compiled with the caller's warnings, but is C11 whatever style those ask for. */
/* clang-format off */
#ifndef __cplusplus
#define MSEG__IGNORE_LANGUAGE_STYLE                                     \
    _Pragma("GCC diagnostic ignored \"-Wdeclaration-after-statement\"") \
    _Pragma("GCC diagnostic ignored \"-Wbad-function-cast\"")
#elif defined(__clang__)
#define MSEG__IGNORE_LANGUAGE_STYLE                        \
    _Pragma("GCC diagnostic ignored \"-Wold-style-cast\"") \
    _Pragma("GCC diagnostic ignored \"-Wzero-as-null-pointer-constant\"")
#else
#define MSEG__IGNORE_LANGUAGE_STYLE                        \
    _Pragma("GCC diagnostic ignored \"-Wold-style-cast\"") \
    _Pragma("GCC diagnostic ignored \"-Wuseless-cast\"")
#endif
#define MSEG__BEGIN_INLINE_CODE                             \
    _Pragma("GCC diagnostic push")                          \
    _Pragma("GCC diagnostic ignored \"-Wswitch-default\"") \
    MSEG__IGNORE_LANGUAGE_STYLE
#define MSEG__END_INLINE_CODE _Pragma("GCC diagnostic pop")
/* clang-format on */

/* A sanitizer cannot see the accesses of inline assembly. */
#ifdef __has_feature
#define MSEG__HAS_FEATURE(name) __has_feature(name)
#else
#define MSEG__HAS_FEATURE(name) 0
#endif
#if defined(__SANITIZE_THREAD__) || MSEG__HAS_FEATURE(thread_sanitizer)
#define MSEG__UNDER_TSAN
#endif
#if defined(__SANITIZE_ADDRESS__) || MSEG__HAS_FEATURE(address_sanitizer)
#define MSEG__UNDER_ASAN
#endif

#if defined(__wasm__) && !defined(__wasm_atomics__)
#define MSEG__THREADS 0
#define MSEG__THREAD_LOCAL
#elif !defined(__GLIBC__)
#define MSEG__THREADS 1
#define MSEG__THREAD_LOCAL __thread
#else
#define MSEG__THREADS 1
/* The default model would cost a call for each access from a shared library. Only glibc keeps room
 * for this one in a library that is loaded later: musl would refuse to load it. */
#define MSEG__THREAD_LOCAL __thread __attribute__((tls_model("initial-exec")))
#endif

/* Relaxed access to a word that one thread writes and others may look at. Wasm has only
 * sequentially consistent atomics, and defines the outcome of a race on plain accesses. */
#ifdef __wasm__
#define MSEG__PEEK(word) (word)
#define MSEG__POKE(word, value) ((void)((word) = (value)))
#else
#define MSEG__PEEK(word) __atomic_load_n(&(word), __ATOMIC_RELAXED)
#define MSEG__POKE(word, value) __atomic_store_n(&(word), value, __ATOMIC_RELAXED)
#endif

MSEG__BEGIN_INLINE_CODE

/* V8 learns late that another thread has grown a shared memory, and until then memory.fill,
 * memory.copy and atomics trap on the new pages. Growing by nothing fetches the true size. */
MSEG__INLINE void mseg__reach(const void *data, size_t size) {
#ifdef __wasm_atomics__
    const size_t last_page = ((uintptr_t)data + size - 1) >> 16;
    if (MSEG__UNLIKELY(last_page >= __builtin_wasm_memory_size(0))) {
        __builtin_wasm_memory_grow(0, 0);
    }
#else
    (void)data;
    (void)size;
#endif
}

MSEG__INLINE bool mseg__is_power_of_two(size_t value) {
    return value != 0 && (value & (value - 1)) == 0;
}

/* Whether [offset, offset + size) lies within [0, total). No sum is formed, so none can wrap. */
MSEG__INLINE bool mseg__fits(size_t offset, size_t size, size_t total) {
    return size <= total && offset <= total - size;
}

/* count * size, or SIZE_MAX, which fits no segment, if that overflows. */
MSEG__INLINE size_t mseg__product(size_t count, size_t size) {
    size_t product;
    return __builtin_mul_overflow(count, size, &product) ? SIZE_MAX : product;
}

MSEG__END_INLINE_CODE

#endif
