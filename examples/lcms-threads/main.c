/* LittleCMS converts one large image from sRGB to Lab, in place, on many threads. Each thread
 * borrows its own part, so the result is that of one thread, even where every borrow is a copy.
 *
 *     lcms_threads [threads]        the default is one for each core, and at least two */
#include <lcms2.h>
#include <memseg/memseg.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { WIDTH = 4001, HEIGHT = 2001, PIXEL_SIZE = 3, MOST_THREADS = 64 };

typedef struct job {
    pthread_t thread;
    cmsHTRANSFORM transform;
    mseg_segment part;
    unsigned demand;
    mseg_status status;
} job;

static mseg_status convert_part(const job *work) {
    const size_t size = mseg_size(work->part);
    mseg_borrow borrow;
    void *pixels;
    MSEG_TRY(mseg_borrow_region(work->part, 0, size, 1, MSEG_READ_WRITE | work->demand, &borrow,
                                &pixels));
    cmsDoTransform(work->transform, pixels, pixels, (cmsUInt32Number)(size / PIXEL_SIZE));
    return mseg_release(borrow);
}

static void *run_job(void *context) {
    job *const work = context;
    work->status = convert_part(work);
    return NULL;
}

static mseg_status convert(cmsHTRANSFORM transform, mseg_segment image, size_t threads,
                           unsigned demand) {
    job jobs[MOST_THREADS];
    mseg_layout pixel;
    MSEG_TRY(mseg_layout_padding(PIXEL_SIZE, &pixel)); /* any layout of this size will do */
    for (size_t i = 0; i < threads; i++) {
        jobs[i] = (job){.transform = transform, .demand = demand};
        MSEG_TRY(mseg_split(image, pixel, i, threads, &jobs[i].part));
    }
    size_t started = 0;
    while (started < threads &&
           pthread_create(&jobs[started].thread, NULL, run_job, &jobs[started]) == 0) {
        started++;
    }
    for (size_t i = 0; i < started; i++) pthread_join(jobs[i].thread, NULL);
    for (size_t i = 0; i < started; i++) MSEG_TRY(jobs[i].status);
    return started == threads ? MSEG_OK : MSEG_ERR_MEMORY;
}

static mseg_status paint(mseg_segment image) {
    mseg_borrow borrow;
    mseg_span_u8 bytes;
    MSEG_TRY(mseg_borrow_u8(image, 0, mseg_size(image), MSEG_WRITE, &borrow, &bytes));
    for (size_t i = 0; i < bytes.count / PIXEL_SIZE; i++) {
        MSEG_AT(bytes, i * PIXEL_SIZE) = (uint8_t)~(i % WIDTH);
        MSEG_AT(bytes, i * PIXEL_SIZE + 1) = (uint8_t)(i / WIDTH);
        MSEG_AT(bytes, i * PIXEL_SIZE + 2) = (uint8_t)(i / 7);
    }
    return mseg_release(borrow);
}

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Paints a new image, converts it, and prints how long the conversion took. */
static mseg_status make_image(mseg_arena arena, cmsHTRANSFORM transform, size_t threads,
                              unsigned demand, mseg_segment *image) {
    MSEG_TRY(mseg_allocate_array(arena, (size_t)WIDTH * HEIGHT, PIXEL_SIZE, 16, image));
    MSEG_TRY(paint(*image));
    const double start = milliseconds();
    MSEG_TRY(convert(transform, *image, threads, demand));
    printf("%zu thread%s, %s: %.1f ms\n", threads, threads == 1 ? "" : "s",
           demand == MSEG_COPY ? "by copy" : "direct", milliseconds() - start);
    return MSEG_OK;
}

static mseg_status compare(mseg_arena arena, cmsHTRANSFORM transform, size_t threads, bool *same) {
    mseg_segment alone;
    mseg_segment direct;
    mseg_segment copied;
    size_t differences[2];
    uint8_t first[PIXEL_SIZE];
    MSEG_TRY(make_image(arena, transform, 1, MSEG_NO_COPY, &alone));
    MSEG_TRY(make_image(arena, transform, threads, MSEG_NO_COPY, &direct));
    MSEG_TRY(make_image(arena, transform, threads, MSEG_COPY, &copied));
    MSEG_TRY(mseg_mismatch(alone, direct, &differences[0]));
    MSEG_TRY(mseg_mismatch(alone, copied, &differences[1]));
    MSEG_TRY(mseg_copy_to(alone, 0, first, sizeof first));
    *same = differences[0] == MSEG_NO_MISMATCH && differences[1] == MSEG_NO_MISMATCH;
    printf("red is Lab %.0f, %d, %d\n", first[0] / 2.55, first[1] - 128, first[2] - 128);
    puts(*same ? "the three images are identical" : "the images differ");
    return MSEG_OK;
}

static cmsHTRANSFORM srgb_to_lab(void) {
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHPROFILE lab = cmsCreateLab4Profile(NULL);
    cmsHTRANSFORM transform =
        cmsCreateTransform(srgb, TYPE_RGB_8, lab, TYPE_Lab_8, INTENT_PERCEPTUAL, cmsFLAGS_NOCACHE);
    cmsCloseProfile(srgb);
    cmsCloseProfile(lab);
    return transform;
}

int main(int argc, char **argv) {
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    long threads = cores < 2 ? 2 : cores > MOST_THREADS ? MOST_THREADS : cores;
    char *rest = "";
    if (argc > 1) threads = strtol(argv[1], &rest, 10);
    if (argc > 2 || *rest || threads < 1 || threads > MOST_THREADS) {
        (void)fprintf(stderr, "usage: lcms_threads [threads, from 1 to %d]\n", MOST_THREADS);
        return EXIT_FAILURE;
    }
    cmsHTRANSFORM transform = srgb_to_lab();
    if (!transform) return EXIT_FAILURE;

    mseg_arena arena;
    bool same = false;
    mseg_status status = mseg_arena_open(&(mseg_arena_options){.shared = true}, &arena);
    if (status == MSEG_OK) status = compare(arena, transform, (size_t)threads, &same);
    if (status != MSEG_OK) (void)fprintf(stderr, "failed: %s\n", mseg_status_name(status));
    mseg_arena_close(arena);
    cmsDeleteTransform(transform);
    return same ? EXIT_SUCCESS : EXIT_FAILURE;
}
