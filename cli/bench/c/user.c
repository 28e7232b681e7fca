/* The workloads of `memseg bench`: one for each kernel that the user defines, as HAS_KERNEL_* say.
 */
#include "crossing.h"
#include "kernel.h"

static uint32_t (*reader)(const uint8_t *data, size_t size);
static void (*writer)(uint8_t *data, size_t size);

uint32_t kernel_call(uint8_t *data, size_t size) {
    if (reader) return reader(data, size);
    writer(data, size);
    return 0;
}

#define PREPARE(name, mode, reads, writes)         \
    static size_t prepare_##name(size_t size) {    \
        reader = reads;                            \
        writer = writes;                           \
        return bench_prepare_crossing(mode, size); \
    }

#ifdef HAS_KERNEL_IN
PREPARE(in, MSEG_READ, kernel_in, NULL)
#endif
#ifdef HAS_KERNEL_OUT
PREPARE(out, MSEG_WRITE, NULL, kernel_out)
#endif
#ifdef HAS_KERNEL_INOUT
PREPARE(inout, MSEG_READ_WRITE, NULL, kernel_inout)
#endif

static const bench_workload workloads[] = {
#ifdef HAS_KERNEL_IN
    {"kernel_in", prepare_in, bench_crossing_ways},
#endif
#ifdef HAS_KERNEL_OUT
    {"kernel_out", prepare_out, bench_crossing_ways},
#endif
#ifdef HAS_KERNEL_INOUT
    {"kernel_inout", prepare_inout, bench_crossing_ways},
#endif
    {NULL, NULL, NULL}};

const bench_workload *const bench_groups[] = {workloads, NULL};
