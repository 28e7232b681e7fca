/* malloc with forbidden bytes around each block. A freed block waits in a quarantine before it is
 * used again, so that a stale pointer finds it forbidden. */
#include "../heap/layers.h"
#include "checks.h"

#include <errno.h>
#include <stdlib.h>

enum { ALIGNMENT = 16, LEAST_TAIL = 32, MOST_TAIL = 2048, QUARANTINE_SIZE = 16 * 1024 * 1024 };
enum { FREED_BYTE = 0xdd };
enum { IS_FREED = 1, IS_NARROWED = 2 };

/* A header lies just before its block. */
typedef struct header {
    void *base; /* of what the C library gave, and the size of that */
    size_t extent;
    size_t size;
    size_t usable_offset, usable_size; /* the whole block, unless it is narrowed */
    uint32_t serial;                   /* by which JavaScript remembers what the block is */
    uint32_t state;
    struct header *next; /* in the quarantine */
} header;

/* Throws in JavaScript. The last four arguments describe the block involved, or are 0 if there is
 * none. */
MSEG__IMPORT(void, mseg_import_violation,
             (mseg__action action, uintptr_t address, size_t size, uintptr_t usable,
              size_t usable_size, uint32_t serial, uint32_t state));
MSEG__IMPORT(void, mseg_import_quarantined, (uint32_t serial));

static uint32_t serials;

static bool quarantine_lock; /* guards all that follow */
static header *oldest, *newest;
static size_t quarantined;

static void lock_quarantine(void) {
#if MSEG__THREADS
    mseg__lock(&quarantine_lock);
#endif
}

static void unlock_quarantine(void) {
    __atomic_store_n(&quarantine_lock, false, __ATOMIC_RELEASE);
}

static header *header_of(uintptr_t block) {
    return (header *)block - 1;
}

static uintptr_t block_of(const header *head) {
    return (uintptr_t)(head + 1);
}

/* The block whose bytes, header or tail hold an address, or NULL. */
static header *header_around(uintptr_t address) {
    const uintptr_t candidates[] = {mseg__block_below(address),
                                    mseg__block_below(address + sizeof(header) + ALIGNMENT)};
    for (size_t i = 0; i < 2; i++) {
        const uintptr_t block = candidates[i];
        if (block && address - (uintptr_t)header_of(block)->base < header_of(block)->extent) {
            return header_of(block);
        }
    }
    return NULL;
}

void mseg__violate(mseg__action action, uintptr_t address, size_t size, uintptr_t fault) {
    const header *const head = header_around(fault);
    if (head) {
        mseg_import_violation(action, address, size, block_of(head) + head->usable_offset,
                              head->usable_size, head->serial, head->state);
    }
    mseg_import_violation(action, address, size, 0, 0, 0, 0);
}

/* Frees the oldest blocks until the quarantine holds at most `limit` bytes. */
static void empty_quarantine(size_t limit) {
    for (;;) {
        lock_quarantine();
        header *const head = quarantined > limit ? oldest : NULL;
        if (head) {
            oldest = head->next;
            quarantined -= head->extent;
        }
        unlock_quarantine();
        if (!head) return;
        mseg__paint((uintptr_t)head->base, head->extent, MSEG__USABLE);
        MSEG__LIBC(free)(head->base);
    }
}

static void *take_covered(size_t extent) {
    void *const base = MSEG__LIBC(malloc)(extent);
    if (!base || mseg__cover((uintptr_t)base, extent)) return base;
    MSEG__LIBC(free)(base);
    return NULL;
}

static void *allocate(size_t size, size_t alignment) {
    const size_t tail = LEAST_TAIL + (size / 4 < MOST_TAIL ? size / 4 : MOST_TAIL);
    if (alignment < ALIGNMENT) alignment = ALIGNMENT;
    const uint64_t wanted = (uint64_t)sizeof(header) + alignment + size + tail;
    const size_t extent = (size_t)(wanted - wanted % MSEG__GRANULE);
    void *base = wanted <= SIZE_MAX ? take_covered(extent) : NULL;
    if (!base && wanted <= SIZE_MAX) {
        empty_quarantine(0);
        base = take_covered(extent);
    }
    if (!base) {
        errno = ENOMEM;
        return NULL;
    }
    const uintptr_t block = ((uintptr_t)base + sizeof(header) + alignment - 1) & ~(alignment - 1);
    const uint32_t serial = __atomic_add_fetch(&serials, 1, __ATOMIC_RELAXED);
    *header_of(block) = (header){base, extent, size, 0, size, serial, 0, NULL};
    mseg__paint((uintptr_t)base, extent, MSEG__FORBIDDEN);
    mseg__paint(block - MSEG__GRANULE, MSEG__GRANULE, MSEG__HEADER);
    mseg__paint(block, size, MSEG__USABLE);
    return (void *)block;
}

static bool is_block(uintptr_t address) {
    return address % MSEG__GRANULE == 0 && mseg__shade_at(address - MSEG__GRANULE) == MSEG__HEADER;
}

/* The header of a block that is about to be freed. */
static header *live_header(const void *block) {
    const uintptr_t address = (uintptr_t)block;
    if (!is_block(address) || header_of(address)->state & IS_FREED) {
        mseg__violate(MSEG__FREES, address, 0, address);
    }
    return header_of(address);
}

/* Restricts access to one part of a block, such as the bytes between an allocation's guards. A
 * later call may move the end of that part. Returns the block's serial number. */
MSEG__EXPORT(uint32_t, mseg_check_narrow, (const void *data, size_t size)) {
    const uintptr_t start = (uintptr_t)data;
    const uintptr_t block = mseg__block_below(start);
    header *const head = header_of(block);
    size_t kept = 0;
    if (head->state & IS_NARROWED) {
        kept = size < head->usable_size ? size : head->usable_size;
        kept -= kept % MSEG__GRANULE;
    }
    mseg__paint(block + head->usable_offset + kept, head->usable_size - kept, MSEG__FORBIDDEN);
    mseg__paint(start + kept, size - kept, MSEG__USABLE);
    head->usable_offset = start - block;
    head->usable_size = size;
    head->state |= IS_NARROWED;
    return head->serial;
}

/* One more than the size, so that a mark just past the end is released too. */
size_t mseg__checked_extent(void *block) {
    return live_header(block)->size + 1;
}

void mseg__checked_free(void *block) {
    header *const head = live_header(block);
    mseg_import_quarantined(head->serial);
    head->state |= IS_FREED;
    __builtin_memset(block, FREED_BYTE, head->size);
    mseg__paint((uintptr_t)block, head->size, MSEG__FORBIDDEN);
    empty_quarantine(QUARANTINE_SIZE);
    lock_quarantine();
    *(oldest ? &newest->next : &oldest) = head;
    newest = head;
    quarantined += head->extent;
    unlock_quarantine();
}

/* It always moves the block, so that a pointer which would survive only by luck is found. */
void *mseg__checked_realloc(void *block, size_t size) {
    const size_t old_size = block ? live_header(block)->size : 0;
    void *const moved = allocate(size, ALIGNMENT);
    if (!moved || !block) return moved;
    __builtin_memcpy(moved, block, size < old_size ? size : old_size);
    mseg__checked_free(block);
    return moved;
}

/* The linker would export this under the name of the wrapper. */
__attribute__((export_name("malloc"))) MSEG__ENTRY_API void *MSEG__ENTRY(malloc)(size_t size) {
    return allocate(size, ALIGNMENT);
}

MSEG__ENTRY_API void *MSEG__ENTRY(calloc)(size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total)) total = SIZE_MAX;
    void *const block = allocate(total, ALIGNMENT);
    return block ? __builtin_memset(block, 0, total) : NULL;
}

static bool is_alignment(size_t alignment) {
    return (alignment & (alignment - 1)) == 0;
}

MSEG__ENTRY_API void *MSEG__ENTRY(aligned_alloc)(size_t alignment, size_t size) {
    if (is_alignment(alignment)) return allocate(size, alignment);
    errno = EINVAL;
    return NULL;
}

MSEG__ENTRY_API int MSEG__ENTRY(posix_memalign)(void **block, size_t alignment, size_t size) {
    if (!is_alignment(alignment) || alignment < sizeof *block) return EINVAL;
    void *const made = allocate(size, alignment);
    if (made) *block = made;
    return made ? 0 : ENOMEM;
}

MSEG__ENTRY_API size_t MSEG__ENTRY(malloc_usable_size)(void *block) {
    return block && is_block((uintptr_t)block) ? header_of((uintptr_t)block)->size : 0;
}

/* The names that the C library uses for these internally. */
MSEG__ENTRY_API void *MSEG__ENTRY(__libc_malloc)(size_t size) {
    return allocate(size, ALIGNMENT);
}

MSEG__ENTRY_API void *MSEG__ENTRY(__libc_calloc)(size_t count, size_t size) {
    return MSEG__ENTRY(calloc)(count, size);
}

#ifdef __EMSCRIPTEN__
MSEG__ENTRY_API void *memalign(size_t alignment, size_t size) {
    return aligned_alloc(alignment, size);
}
#endif
