/* Which system this is. Every file under src/platform/ can be compiled for every system, and is
 * empty where it does not apply, so a build needs no list of files.
 *
 * Each includes this header first: the feature macros have no effect after a system header. */
#ifndef MEMSEG_PLATFORM_SYSTEM_H
#define MEMSEG_PLATFORM_SYSTEM_H

#if !defined(__wasm__) && !defined(_WIN32)
#define MSEG__POSIX
#endif

#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#endif
#ifndef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64 /* NOLINT(bugprone-reserved-identifier): files of 2 GiB and more */
#endif

#ifdef _WIN32
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>
#endif

#endif
