/* One library's work. Each workload defines `run`, which gives a checksum of all that it has made.
 */
#ifndef MEMSEG_BENCH_WORK_H
#define MEMSEG_BENCH_WORK_H

#include <stddef.h>
#include <stdint.h>

uint32_t run(void);

#endif
