/* Checking an entry's contents with zlib. */
#ifndef ZIP_CONTENTS_H
#define ZIP_CONTENTS_H

#include "records.h"

/* Compares what `data` unpacks to with the entry's size and CRC. It works in a child of `arena`,
 * and needs the same memory whatever the size. */
mseg_status zip_check_contents(mseg_arena arena, const zip_entry *entry, mseg_segment data);

#endif
