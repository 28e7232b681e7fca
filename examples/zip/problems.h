/* What can be wrong with an archive, as statuses that MSEG_TRY passes on. */
#ifndef ZIP_PROBLEMS_H
#define ZIP_PROBLEMS_H

#include <memseg/status.h>

#define ZIP_NO_END MSEG_USER_STATUS(0)
#define ZIP_BAD_DIRECTORY MSEG_USER_STATUS(1)
#define ZIP_BAD_HEADER MSEG_USER_STATUS(2)
#define ZIP_BAD_DATA MSEG_USER_STATUS(3)
#define ZIP_BAD_SIZE MSEG_USER_STATUS(4)
#define ZIP_BAD_CRC MSEG_USER_STATUS(5)
#define ZIP_SPLIT MSEG_USER_STATUS(6)
#define ZIP_ENCRYPTED MSEG_USER_STATUS(7)
#define ZIP_OTHER_METHOD MSEG_USER_STATUS(8)

/* NULL if the status is not one of those. */
static inline const char *zip_problem(mseg_status status) {
    static const char *const problems[] = {
        "there is no end record: this is no ZIP archive, or it is truncated",
        "the central directory is damaged",
        "its local header is damaged",
        "its compressed data is damaged",
        "its size is not the one recorded",
        "its CRC is not the one recorded",
        "the archive is split into several files, which is not supported",
        "it is encrypted, which is not supported",
        "its method of compression is not supported",
    };
    const size_t number = (size_t)status - (size_t)ZIP_NO_END;
    return number < sizeof problems / sizeof *problems ? problems[number] : NULL;
}

#endif
