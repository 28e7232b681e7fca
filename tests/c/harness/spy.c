#include "spy.h"

#include "../../../src/core.h"

#include <stdio.h>
#include <stdlib.h>

enum { DIRT = 0xcc, DEFAULT_LIMIT = 256 * 1024 * 1024 };

static mseg_status begin_call(spy_host *spy) {
    if (spy->during) spy->during(spy->context);
    return ++spy->calls == spy->failing_call ? MSEG_ERR_IO : MSEG_OK;
}

static mseg_status spied_read(void *storage, size_t offset, void *to, size_t size) {
    spy_host *const spy = storage;
    MSEG_TRY(begin_call(spy));
    spy->bytes_read += size;
    CHECK_OK(mseg_copy_to(spy->inner, offset, to, size));
    return MSEG_OK;
}

static mseg_status spied_write(void *storage, size_t offset, const void *from, size_t size) {
    spy_host *const spy = storage;
    MSEG_TRY(begin_call(spy));
    spy->bytes_written += size;
    CHECK_OK(mseg_copy_from(spy->inner, offset, from, size));
    return MSEG_OK;
}

mseg_segment spy_heap(spy_host *spy, mseg_arena arena, size_t size) {
    static const mseg_host host = {.read = spied_read, .write = spied_write};
    mseg_segment segment;
    *spy = (spy_host){.inner = test_heap(test_arena(NULL), size, 8)};
    CHECK_OK(mseg_wrap_heap(arena, &host, spy, size, 8, &segment));
    return segment;
}

typedef struct block_header {
    void *base;
    size_t size;
} block_header;

static void *spied_allocate(void *context, size_t size, size_t alignment) {
    spy_backing *const spy = context;
    const size_t room = (spy->limit ? spy->limit : DEFAULT_LIMIT) - spy->bytes;
    CHECK(size > 0 && mseg__is_power_of_two(alignment));
    if (++spy->calls == spy->failing_call || size > room || alignment > DEFAULT_LIMIT) return NULL;
    const block_header header = {malloc(sizeof header + 2 * alignment + size), size};
    CHECK(header.base);
    /* Aligned as asked and no better, to catch a core that counts on more. */
    unsigned char *block = (unsigned char *)header.base + sizeof header;
    block += (alignment - (uintptr_t)block) & (2 * alignment - 1);
    memcpy(block - sizeof header, &header, sizeof header);
    spy->blocks++;
    spy->bytes += size;
    return memset(block, DIRT, size);
}

static void spied_free(void *context, void *block, size_t size) {
    spy_backing *const spy = context;
    block_header header;
    memcpy(&header, (unsigned char *)block - sizeof header, sizeof header);
    CHECK_EQ(size, header.size);
    spy->blocks--;
    spy->bytes -= size;
    free(header.base);
}

mseg_backing spy_backing_of(spy_backing *spy) {
    return (mseg_backing){spied_allocate, spied_free, spy};
}

static spy_reports reports;

static void keep_report(const mseg_report *report) {
    reports.count++;
    reports.status = report->status;
    snprintf(reports.problem, sizeof reports.problem, "%s", report->problem);
    snprintf(reports.arena_name, sizeof reports.arena_name, "%s", report->arena_name);
    snprintf(reports.opened_at, sizeof reports.opened_at, "%s", report->opened_at);
    snprintf(reports.ended_at, sizeof reports.ended_at, "%s", report->ended_at);
    reports.address = report->address;
    reports.size = report->size;
}

static void stop_spying(void *previous) {
    CHECK(mseg_set_reporter(*(mseg_reporter **)previous) == keep_report);
}

const spy_reports *spy_on_reports(void) {
    static mseg_reporter *previous;
    reports = (spy_reports){0};
    previous = mseg_set_reporter(keep_report);
    test_at_end(stop_spying, &previous);
    return &reports;
}

void spy_count(void *counter) {
    ++*(int *)counter;
}

bool spy_sees_chunks(void) {
    return !(mseg__isolate_under_asan && mseg__os_has_asan());
}
