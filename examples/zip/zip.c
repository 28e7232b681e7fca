#include "zip.h"

#include "contents.h"
#include "problems.h"

#include <inttypes.h>

/* A name can hold anything, so a terminal is shown no control characters. */
static mseg_status write_name(mseg_writer *report, mseg_segment name) {
    mseg_reader reader = mseg_reader_of(name);
    while (mseg_reader_remaining(&reader) > 0) {
        const uint8_t byte = mseg_read_u8(&reader);
        mseg_write_u8(report, byte < ' ' || byte == 0x7f ? '?' : byte);
    }
    return mseg_reader_status(&reader);
}

/* Leaves in *entry the one that was being checked, if any was. */
static mseg_status check_entries(mseg_arena arena, mseg_segment archive, mseg_writer *report,
                                 zip_entry *entry) {
    mseg_reader directory;
    uint64_t count;
    MSEG_TRY(zip_find_directory(archive, &directory, &count));
    for (uint64_t i = 0; i < count; i++) {
        zip_entry next;
        mseg_segment data;
        MSEG_TRY(zip_read_entry(&directory, &next));
        *entry = next;
        MSEG_TRY(zip_find_data(archive, entry, &data));
        MSEG_TRY(zip_check_contents(arena, entry, data));
        mseg_write_format(report, "%10" PRIu64 "  %08" PRIx32 "  ", entry->size, entry->crc);
        MSEG_TRY(write_name(report, entry->name));
        MSEG_TRY(mseg_write_u8(report, '\n'));
        *entry = (zip_entry){0};
    }
    if (mseg_reader_remaining(&directory) > 0) return ZIP_BAD_DIRECTORY;
    return mseg_write_format(report, "ok: %" PRIu64 " checked\n", count);
}

mseg_status zip_check(mseg_arena arena, mseg_segment archive, mseg_segment *report,
                      bool *is_sound) {
    mseg_writer writer = mseg_growing_writer(arena);
    zip_entry entry = {0};
    const mseg_status status = check_entries(arena, archive, &writer, &entry);
    const char *const problem = zip_problem(status);
    *is_sound = status == MSEG_OK;
    if (problem) {
        mseg_write_format(&writer, "error: ");
        if (mseg_size(entry.name) > 0) {
            MSEG_TRY(write_name(&writer, entry.name));
            mseg_write_format(&writer, ": ");
        }
        mseg_write_format(&writer, "%s\n", problem);
    } else {
        MSEG_TRY(status);
    }
    return mseg_written(&writer, report);
}
