/* memseg: memory that knows its bounds and its lifetime. This header includes all the C ones.
 *
 * Rules that hold everywhere:
 * - Arenas, segments, borrows and layouts are handles, passed by value. A stale or all-zero handle
 *   is MSEG_ERR_CLOSED for ever.
 * - A process may hold several copies of the library, as two plugins that link it do. One copy's
 *   handles are MSEG_ERR_UNSUPPORTED in another.
 * - Results come last. A NULL result pointer is MSEG_ERR_ARGUMENT.
 * - A failed call changes nothing, and zeroes the handle that it would have returned.
 * - In option and host structs, zero means the default.
 * - Names that start with mseg__ or MSEG__, and members that end in _, are not for callers.
 * - MSEG_API marks a function that the library exports, and MSEG_CHECKED one whose result the
 *   compiler will not let you ignore. */
#ifndef MEMSEG_MEMSEG_H
#define MEMSEG_MEMSEG_H

/* The version of these headers. */
#define MSEG_VERSION_MAJOR 0
#define MSEG_VERSION_MINOR 3
#define MSEG_VERSION_PATCH 0

#include <memseg/allocator.h>
#include <memseg/arena.h>
#include <memseg/array.h>
#include <memseg/atomic.h>
#include <memseg/borrow.h>
#include <memseg/bulk.h>
#include <memseg/debug.h>
#include <memseg/description.h>
#include <memseg/elements.h>
#include <memseg/file.h>
#include <memseg/heap.h>
#include <memseg/hooks.h>
#include <memseg/layout.h>
#include <memseg/path.h>
#include <memseg/reader.h>
#include <memseg/scope.h>
#include <memseg/segment.h>
#include <memseg/status.h>
#include <memseg/text.h>
#include <memseg/typed.h>
#include <memseg/writer.h>

#endif
