#include "records.h"

#include "problems.h"

enum {
    LOCAL_SIGNATURE = 0x04034b50,
    ENTRY_SIGNATURE = 0x02014b50,
    END_SIGNATURE = 0x06054b50,
    END64_SIGNATURE = 0x06064b50,
    LOCATOR_SIGNATURE = 0x07064b50,
    END_SIZE = 22,
    LOCATOR_SIZE = 20,
    ZIP64_FIELD = 1,
};

/* With a 32-bit size_t, a cast alone would turn a huge number into one that fits. */
static size_t clamped(uint64_t number) {
    return number < SIZE_MAX ? (size_t)number : SIZE_MAX;
}

static void expect(mseg_reader *reader, bool condition, mseg_status problem) {
    if (!condition) mseg_reader_fail(reader, problem);
}

/* A record that runs past the end is damaged too. */
static mseg_status verdict(const mseg_reader *reader, mseg_status problem) {
    const mseg_status status = mseg_reader_status(reader);
    return status == MSEG_ERR_BOUNDS ? problem : status;
}

/* The end record is followed by nothing but its comment, of up to 65,535 bytes. */
static mseg_status find_end(mseg_segment archive, size_t *end) {
    for (size_t comment = 0; comment <= UINT16_MAX && END_SIZE + comment <= mseg_size(archive);
         comment++) {
        uint32_t signature;
        uint16_t length;
        *end = mseg_size(archive) - END_SIZE - comment;
        MSEG_TRY(mseg_get_u32_le(archive, *end, &signature));
        if (signature != END_SIGNATURE) continue;
        MSEG_TRY(mseg_get_u16_le(archive, *end + END_SIZE - 2, &length));
        if (length == comment) return MSEG_OK;
    }
    return ZIP_NO_END;
}

/* Follows the ZIP64 locator before the end record, if there is one, to the longer end record. */
static bool seek_end64(mseg_reader *reader, size_t end) {
    if (end < LOCATOR_SIZE) return false;
    mseg_reader_seek(reader, end - LOCATOR_SIZE);
    if (mseg_read_u32_le(reader) != LOCATOR_SIGNATURE) return false;
    mseg_reader_skip(reader, 4);
    mseg_reader_seek(reader, clamped(mseg_read_u64_le(reader)));
    expect(reader, mseg_read_u32_le(reader) == END64_SIGNATURE, ZIP_BAD_DIRECTORY);
    mseg_reader_skip(reader, 12);
    return true;
}

mseg_status zip_find_directory(mseg_segment archive, mseg_reader *directory, uint64_t *count) {
    mseg_reader reader = mseg_reader_of(archive);
    size_t end;
    MSEG_TRY(find_end(archive, &end));
    const bool is_64 = seek_end64(&reader, end);
    if (!is_64) mseg_reader_seek(&reader, end + 4);
    const uint64_t disks = is_64 ? mseg_read_u64_le(&reader) : mseg_read_u32_le(&reader);
    expect(&reader, disks == 0, ZIP_SPLIT);
    mseg_reader_skip(&reader, is_64 ? 8 : 2);
    *count = is_64 ? mseg_read_u64_le(&reader) : mseg_read_u16_le(&reader);
    const uint64_t size = is_64 ? mseg_read_u64_le(&reader) : mseg_read_u32_le(&reader);
    const uint64_t offset = is_64 ? mseg_read_u64_le(&reader) : mseg_read_u32_le(&reader);
    mseg_reader_seek(&reader, clamped(offset));
    *directory = mseg_reader_of(mseg_read_slice(&reader, clamped(size)));
    return verdict(&reader, ZIP_BAD_DIRECTORY);
}

/* A ZIP64 field holds, in this order, those of three numbers that did not fit in 32 bits. */
static mseg_status read_wide_numbers(mseg_segment extra, zip_entry *entry) {
    uint64_t *const numbers[] = {&entry->size, &entry->packed_size, &entry->header_offset};
    mseg_reader fields = mseg_reader_of(extra);
    while (mseg_reader_remaining(&fields) >= 4) {
        const uint16_t kind = mseg_read_u16_le(&fields);
        mseg_reader field = mseg_reader_of(mseg_read_slice(&fields, mseg_read_u16_le(&fields)));
        for (size_t i = 0; kind == ZIP64_FIELD && i < 3; i++) {
            if (*numbers[i] == UINT32_MAX) *numbers[i] = mseg_read_u64_le(&field);
        }
        mseg_reader_fail(&fields, mseg_reader_status(&field));
    }
    return mseg_reader_status(&fields);
}

mseg_status zip_read_entry(mseg_reader *directory, zip_entry *entry) {
    expect(directory, mseg_read_u32_le(directory) == ENTRY_SIGNATURE, ZIP_BAD_DIRECTORY);
    mseg_reader_skip(directory, 4); /* versions */
    entry->flags = mseg_read_u16_le(directory);
    entry->method = mseg_read_u16_le(directory);
    mseg_reader_skip(directory, 4); /* time */
    entry->crc = mseg_read_u32_le(directory);
    entry->packed_size = mseg_read_u32_le(directory);
    entry->size = mseg_read_u32_le(directory);
    const uint16_t name_size = mseg_read_u16_le(directory);
    const uint16_t extra_size = mseg_read_u16_le(directory);
    const uint16_t comment_size = mseg_read_u16_le(directory);
    mseg_reader_skip(directory, 8); /* disk and attributes */
    entry->header_offset = mseg_read_u32_le(directory);
    entry->name = mseg_read_slice(directory, name_size);
    mseg_reader_fail(directory, read_wide_numbers(mseg_read_slice(directory, extra_size), entry));
    mseg_reader_skip(directory, comment_size);
    return verdict(directory, ZIP_BAD_DIRECTORY);
}

mseg_status zip_find_data(mseg_segment archive, const zip_entry *entry, mseg_segment *data) {
    mseg_reader header = mseg_reader_of(archive);
    size_t difference = MSEG_NO_MISMATCH;
    mseg_reader_seek(&header, clamped(entry->header_offset));
    expect(&header, mseg_read_u32_le(&header) == LOCAL_SIGNATURE, ZIP_BAD_HEADER);
    mseg_reader_skip(&header, 4); /* version and flags */
    expect(&header, mseg_read_u16_le(&header) == entry->method, ZIP_BAD_HEADER);
    mseg_reader_skip(&header, 16); /* time, and a CRC and sizes that may have been left out */
    const uint16_t name_size = mseg_read_u16_le(&header);
    const uint16_t extra_size = mseg_read_u16_le(&header);
    const mseg_segment name = mseg_read_slice(&header, name_size);
    mseg_reader_fail(&header, mseg_mismatch(name, entry->name, &difference));
    expect(&header, difference == MSEG_NO_MISMATCH, ZIP_BAD_HEADER);
    mseg_reader_skip(&header, extra_size);
    *data = mseg_read_slice(&header, clamped(entry->packed_size));
    return verdict(&header, ZIP_BAD_HEADER);
}
