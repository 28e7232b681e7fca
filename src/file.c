/* Giving a mapped file an arena's lifetime. */
#include "core.h"
#include "platform/mapping.h"

static void unmap_and_free(void *context) {
    mseg__os_unmap(*(mseg__mapping *)context);
    mseg__os_free(context);
}

static mseg_status adopt_mapping(mseg_arena arena, mseg__mapping mapping, mseg_segment *segment) {
    /* The global arena takes no cleanups, and its mappings stay. */
    if (arena.key_ & MSEG__FOREVER) return mseg_wrap(arena, mapping.data, mapping.size, segment);
    mseg__mapping *const kept = mseg__os_allocate(sizeof *kept, _Alignof(mseg__mapping), false);
    if (!kept) return MSEG_ERR_MEMORY;
    *kept = mapping;
    const mseg_status status =
        mseg_adopt(arena, mapping.data, mapping.size, unmap_and_free, kept, segment);
    if (status != MSEG_OK) mseg__os_free(kept);
    return status;
}

mseg_status mseg_map_file(mseg_arena arena, const char *path, mseg_map_mode mode, uint64_t offset,
                          size_t size, mseg_segment *segment) {
    mseg__mapping mapping;
    if (!path || !segment || (unsigned)mode > MSEG_MAP_PRIVATE) {
        return mseg__no_segment(MSEG_ERR_ARGUMENT, segment);
    }
    mseg_status status = mseg__os_map(path, mode, offset, size, &mapping);
    if (status != MSEG_OK) return mseg__no_segment(status, segment);
    status = adopt_mapping(arena, mapping, segment);
    if (status != MSEG_OK) {
        mseg__os_unmap(mapping);
        return mseg__no_segment(status, segment);
    }
    if (mode == MSEG_MAP_READ) *segment = mseg_as_readonly(*segment);
    return MSEG_OK;
}

mseg_status mseg_flush(mseg_segment segment) {
    if (!mseg_is_native(segment)) return MSEG_ERR_UNSUPPORTED;
    MSEG_TRY(mseg__hold(segment.cell_, segment.key_));
    const mseg__mapping range = {mseg_address(segment), segment.size_};
    return mseg__unhold_range(&segment, mseg__os_flush(range));
}
