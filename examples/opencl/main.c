/* An OpenCL buffer as a segment. A mapping is valid only until it is unmapped, and a kernel may run
 * only after that. Here a mapping lasts as long as an arena, and a late use of it is `closed`. */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <memseg/memseg.h>
#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 50000 };

static const char *source = "kernel void square(global uint *values) {"
                            "    values[get_global_id(0)] *= values[get_global_id(0)];"
                            "}";

typedef struct device {
    cl_context context;
    cl_command_queue queue;
    cl_program program;
    cl_kernel kernel;
    cl_mem buffer;
} device;

typedef struct mapping {
    const device *device;
    void *address;
} mapping;

static void require(cl_int error, const char *what) {
    if (error == CL_SUCCESS) return;
    (void)fprintf(stderr, "OpenCL error %d while %s\n", error, what);
    exit(EXIT_FAILURE);
}

static void unmap(void *context) {
    const mapping *const map = context;
    const device *const on = map->device;
    require(clEnqueueUnmapMemObject(on->queue, on->buffer, map->address, 0, NULL, NULL),
            "unmapping");
    require(clFinish(on->queue), "unmapping");
}

/* The buffer, as a segment that is unmapped when `arena` closes. */
static mseg_status map_buffer(mseg_arena arena, const device *on, cl_map_flags flags,
                              mseg_segment *values) {
    const size_t size = COUNT * sizeof(uint32_t);
    mseg_segment room;
    cl_int error;
    /* Cleanups run before the arena's memory is freed, so their context can live there. */
    MSEG_TRY(mseg_allocate(arena, sizeof(mapping), _Alignof(mapping), &room));
    mapping *const map = mseg_address(room);
    map->device = on;
    map->address =
        clEnqueueMapBuffer(on->queue, on->buffer, CL_TRUE, flags, 0, size, 0, NULL, NULL, &error);
    require(error, "mapping");
    const mseg_status status = mseg_adopt(arena, map->address, size, unmap, map, values);
    if (status != MSEG_OK) unmap(map);
    if (flags == CL_MAP_READ) *values = mseg_as_readonly(*values);
    return status;
}

static cl_uint count_mappings(const device *on) {
    cl_uint count;
    require(clGetMemObjectInfo(on->buffer, CL_MEM_MAP_COUNT, sizeof count, &count, NULL),
            "counting mappings");
    return count;
}

static mseg_status write_input(mseg_arena arena, const device *on, mseg_segment *values) {
    mseg_borrow borrow;
    mseg_span_u32 span;
    MSEG_TRY(map_buffer(arena, on, CL_MAP_WRITE, values));
    MSEG_TRY(mseg_borrow_u32(*values, 0, COUNT, MSEG_WRITE, &borrow, &span));
    for (uint32_t i = 0; i < COUNT; i++) MSEG_AT(span, i) = i;
    return mseg_release(borrow);
}

static mseg_status count_squares(mseg_arena arena, const device *on, size_t *right) {
    mseg_segment values;
    MSEG_TRY(map_buffer(arena, on, CL_MAP_READ, &values));
    for (uint32_t i = 0; i < COUNT; i++) {
        uint32_t value;
        MSEG_TRY(mseg_get_u32_at(values, i, &value));
        *right += value == i * i;
    }
    return MSEG_OK;
}

static mseg_status run(const device *on, size_t *right) {
    mseg_arena arena;
    mseg_segment input;
    MSEG_TRY(mseg_arena_open(NULL, &arena));
    mseg_status status = write_input(arena, on, &input);
    printf("mappings while the arena is open: %u\n", count_mappings(on));
    mseg_arena_close(arena);
    MSEG_TRY(status);
    printf("mappings after it has closed: %u\n", count_mappings(on));
    printf("a late write: %s\n", mseg_status_name(mseg_set_u32(input, 0, 1)));

    const size_t items = COUNT;
    require(clEnqueueNDRangeKernel(on->queue, on->kernel, 1, NULL, &items, NULL, 0, NULL, NULL),
            "running the kernel");

    MSEG_TRY(mseg_arena_open(NULL, &arena));
    status = count_squares(arena, on, right);
    mseg_arena_close(arena);
    return status;
}

static device open_device(void) {
    cl_platform_id platform;
    cl_device_id id;
    cl_int error;
    device on;
    require(clGetPlatformIDs(1, &platform, NULL), "looking for a platform");
    require(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &id, NULL), "looking for a device");
    on.context = clCreateContext(NULL, 1, &id, NULL, NULL, &error);
    require(error, "making a context");
    on.queue = clCreateCommandQueue(on.context, id, 0, &error);
    require(error, "making a queue");
    on.program = clCreateProgramWithSource(on.context, 1, &source, NULL, &error);
    require(error, "reading the kernel");
    require(clBuildProgram(on.program, 1, &id, "", NULL, NULL), "compiling the kernel");
    on.kernel = clCreateKernel(on.program, "square", &error);
    require(error, "finding the kernel");
    on.buffer =
        clCreateBuffer(on.context, CL_MEM_ALLOC_HOST_PTR, COUNT * sizeof(uint32_t), NULL, &error);
    require(error, "making the buffer");
    require(clSetKernelArg(on.kernel, 0, sizeof(cl_mem), (void *)&on.buffer), "passing the buffer");
    return on;
}

static void close_device(const device *on) {
    clReleaseMemObject(on->buffer);
    clReleaseKernel(on->kernel);
    clReleaseProgram(on->program);
    clReleaseCommandQueue(on->queue);
    clReleaseContext(on->context);
}

int main(void) {
    const device on = open_device();
    size_t right = 0;
    const mseg_status status = run(&on, &right);
    close_device(&on);
    if (status != MSEG_OK) (void)fprintf(stderr, "failed: %s\n", mseg_status_name(status));
    printf("%zu of %d squares are right\n", right, COUNT);
    return right == COUNT ? EXIT_SUCCESS : EXIT_FAILURE;
}
