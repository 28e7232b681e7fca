/* The records of a ZIP archive, ZIP64's included. */
#ifndef ZIP_RECORDS_H
#define ZIP_RECORDS_H

#include <memseg/memseg.h>

enum { ZIP_STORED = 0, ZIP_DEFLATED = 8 };

typedef struct zip_entry {
    mseg_segment name;
    uint16_t flags, method;
    uint32_t crc;
    uint64_t size, packed_size, header_offset;
} zip_entry;

/* Gives a reader of the central directory, and the number of entries that it should hold. */
mseg_status zip_find_directory(mseg_segment archive, mseg_reader *directory, uint64_t *count);

mseg_status zip_read_entry(mseg_reader *directory, zip_entry *entry);

/* Checks the entry's local header, and gives the packed bytes that follow it. */
mseg_status zip_find_data(mseg_segment archive, const zip_entry *entry, mseg_segment *data);

#endif
