#include "contents.h"

#include "problems.h"

#define ZLIB_CONST
#include <zlib.h>

/* A borrow of a JavaScript buffer is a copy, so the data is borrowed a piece at a time. */
enum { PIECE_SIZE = 64 * 1024, ENCRYPTED_FLAG = 1 };

typedef struct unpacking {
    const zip_entry *entry;
    z_stream stream;
    mseg_span_u8 output;
    bool has_ended;
    uint64_t size;
    uLong crc;
} unpacking;

static void *take(void *arena, uInt count, uInt size) {
    return mseg_calloc(*(mseg_arena *)arena, count, size);
}

static void give(void *arena, void *block) {
    mseg_free(*(mseg_arena *)arena, block);
}

/* It stops at the recorded size, however much more the data would unpack to. */
static mseg_status count_bytes(unpacking *job, const uint8_t *bytes, size_t size) {
    job->size += size;
    job->crc = crc32(job->crc, bytes, (uInt)size);
    return job->size <= job->entry->size ? MSEG_OK : ZIP_BAD_SIZE;
}

static mseg_status inflate_piece(unpacking *job, mseg_const_span_u8 input) {
    z_stream *const stream = &job->stream;
    stream->next_in = input.data;
    stream->avail_in = (uInt)input.count;
    do {
        stream->next_out = job->output.data;
        stream->avail_out = (uInt)job->output.count;
        const int result = inflate(stream, Z_NO_FLUSH);
        if (result == Z_MEM_ERROR) return MSEG_ERR_MEMORY;
        if (result != Z_OK && result != Z_STREAM_END && result != Z_BUF_ERROR) return ZIP_BAD_DATA;
        job->has_ended = result == Z_STREAM_END;
        MSEG_TRY(count_bytes(job, job->output.data, job->output.count - stream->avail_out));
    } while (stream->avail_out == 0 && !job->has_ended);
    return stream->avail_in == 0 ? MSEG_OK : ZIP_BAD_DATA;
}

static mseg_status unpack(unpacking *job, mseg_segment data) {
    for (size_t done = 0; done < mseg_size(data); done += PIECE_SIZE) {
        const size_t left = mseg_size(data) - done;
        MSEG_SCOPED_BORROW(reading);
        mseg_const_span_u8 piece;
        MSEG_TRY(mseg_borrow_const_u8(data, done, left < PIECE_SIZE ? left : PIECE_SIZE, MSEG_READ,
                                      &reading, &piece));
        MSEG_TRY(job->entry->method == ZIP_STORED ? count_bytes(job, piece.data, piece.count)
                                                  : inflate_piece(job, piece));
    }
    return MSEG_OK;
}

/* There is no inflateEnd: all that zlib allocates is freed with the scratch arena. */
static mseg_status inflate_all(mseg_arena arena, unpacking *job, mseg_segment data) {
    MSEG_SCOPED_ARENA(scratch);
    MSEG_SCOPED_BORROW(writing);
    mseg_segment output;
    MSEG_TRY(mseg_arena_open_child(arena, NULL, &scratch));
    MSEG_TRY(mseg_allocate_unzeroed(scratch, PIECE_SIZE, 1, &output));
    MSEG_TRY(mseg_borrow_u8(output, 0, PIECE_SIZE, MSEG_WRITE, &writing, &job->output));
    job->stream = (z_stream){.zalloc = take, .zfree = give, .opaque = &scratch};
    if (inflateInit2(&job->stream, -MAX_WBITS) != Z_OK) return MSEG_ERR_MEMORY;
    MSEG_TRY(unpack(job, data));
    return job->has_ended ? MSEG_OK : ZIP_BAD_DATA;
}

mseg_status zip_check_contents(mseg_arena arena, const zip_entry *entry, mseg_segment data) {
    unpacking job = {.entry = entry};
    if (entry->flags & ENCRYPTED_FLAG) return ZIP_ENCRYPTED;
    if (entry->method != ZIP_STORED && entry->method != ZIP_DEFLATED) return ZIP_OTHER_METHOD;
    MSEG_TRY(entry->method == ZIP_STORED ? unpack(&job, data) : inflate_all(arena, &job, data));
    if (job.size != entry->size) return ZIP_BAD_SIZE;
    return job.crc == entry->crc ? MSEG_OK : ZIP_BAD_CRC;
}
