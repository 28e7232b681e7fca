/* Lists and checks a ZIP archive. The same source runs natively and in Wasm. */
#ifndef ZIP_H
#define ZIP_H

#include <memseg/memseg.h>

/* Writes a line for each entry to *report, a new segment of `arena`, and inflates the entry to
 * check its size and CRC. If the archive is damaged, the last line says where and how, and
 * *is_sound is false. The status is of the check itself: an error means that it could not be made.
 */
mseg_status zip_check(mseg_arena arena, mseg_segment archive, mseg_segment *report, bool *is_sound);

#endif
