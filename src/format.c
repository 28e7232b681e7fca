/* printf into a writer. It has a file of its own, since it links the C library's formatting. */
#include "core.h"

#include <stdio.h>

/* Text that fits is formatted once, on the stack. */
enum { SHORT_TEXT_SIZE = 512 };

MSEG__PRINTF(3, 0)
static mseg_status write_long_text(mseg_writer *writer, size_t length, const char *format,
                                   va_list arguments) {
    /* A width can ask for gigabytes, so what cannot fit is refused before it is formatted. */
    mseg_arena_info info = {.budget = writer->room_.size_ - writer->position_};
    if (writer->arena_.cell_) MSEG_TRY(mseg_arena_describe(writer->arena_, &info));
    if (length > info.budget) return writer->arena_.cell_ ? MSEG_ERR_MEMORY : MSEG_ERR_BOUNDS;

    char *const text = mseg__os_allocate(length + 1, 1, false);
    if (!text) return MSEG_ERR_MEMORY;
    const bool formatted = vsnprintf(text, length + 1, format, arguments) == (int)length;
    const mseg_status status =
        formatted ? mseg_write_bytes(writer, text, length) : MSEG_ERR_ARGUMENT;
    mseg__os_free(text);
    return status;
}

mseg_status mseg_write_vformat(mseg_writer *writer, const char *format, va_list arguments) {
    char text[SHORT_TEXT_SIZE];
    va_list again;
    MSEG_TRY(mseg__fail_writer(writer, format ? MSEG_OK : MSEG_ERR_ARGUMENT));
    va_copy(again, arguments);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    const mseg_status status = length < 0 ? MSEG_ERR_ARGUMENT
                               : length < SHORT_TEXT_SIZE
                                   ? mseg_write_bytes(writer, text, (size_t)length)
                                   : write_long_text(writer, (size_t)length, format, again);
    va_end(again);
    return mseg__fail_writer(writer, status);
}

mseg_status mseg_write_format(mseg_writer *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const mseg_status status = mseg_write_vformat(writer, format, arguments);
    va_end(arguments);
    return status;
}
