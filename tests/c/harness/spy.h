/* Fixtures that watch what memseg asks of a host, of a backing allocator and of a reporter. */
#ifndef MEMSEG_TEST_SPY_H
#define MEMSEG_TEST_SPY_H

#include "test.h"

/* A host in front of a test_heap segment. It lends nothing, so it is the same on every target. */
typedef struct spy_host {
    mseg_segment inner;
    size_t calls, bytes_read, bytes_written;
    size_t failing_call;           /* counted from 1, it answers MSEG_ERR_IO; 0 for none */
    void (*during)(void *context); /* if set, runs inside each call */
    void *context;
} spy_host;

/* Zeroes the spy, which must outlive the segment's last use. */
mseg_segment spy_heap(spy_host *spy, mseg_arena arena, size_t size);

/* A backing allocator that checks each free against its allocation, and gives dirty memory. */
typedef struct spy_backing {
    size_t calls, blocks, bytes;
    size_t failing_call; /* counted from 1; 0 for none */
    size_t limit;        /* the most bytes that it has out at once; 0 for 256 MiB */
} spy_backing;

mseg_backing spy_backing_of(spy_backing *spy);

/* What debug mode has reported since spy_on_reports, which lasts until the test ends. */
typedef struct spy_reports {
    size_t count;
    /* Of the latest: */
    mseg_status status;
    char problem[128], arena_name[128], opened_at[512], ended_at[512];
    const void *address;
    size_t size;
} spy_reports;

const spy_reports *spy_on_reports(void);

/* An mseg_cleanup that adds one to an int. */
void spy_count(void *counter);

/* Whether allocations are bumped from chunks, as they are unless ASan is watching each one. */
bool spy_sees_chunks(void);

#endif
