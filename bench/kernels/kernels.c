#include "kernels.h"

static kernel_reader *reader;
static kernel_writer *writer;

void kernel_select(kernel_family family, unsigned direction) {
    kernel_reader *const ins[] = {light_in, heavy_in};
    kernel_writer *const outs[] = {light_out, heavy_out};
    kernel_writer *const inouts[] = {light_inout, heavy_inout};
    reader = direction == 1 ? ins[family] : NULL;
    writer = direction == 1 ? NULL : (direction == 2 ? outs : inouts)[family];
}

uint32_t kernel_call(uint8_t *data, size_t size) {
    if (reader) return reader(data, size);
    writer(data, size);
    return 0;
}
