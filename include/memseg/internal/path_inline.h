/* The bodies of path.h. None of them lets a path's address escape, so a compiler can tell that a
 * local one does not change in a loop. */
#ifndef MEMSEG_INTERNAL_PATH_INLINE_H
#define MEMSEG_INTERNAL_PATH_INLINE_H

#include <memseg/internal/order.h>
#include <memseg/path.h>

MSEG__BEGIN_INLINE_CODE

/* Zeroes *path if it fails. */
MSEG_API mseg_status mseg__resolve(mseg_layout root, const char *steps, mseg_path *path);

MSEG__INLINE mseg_status mseg_layout_path(mseg_layout root, const char *steps, mseg_path *path) {
    if (MSEG__UNLIKELY(!path)) return MSEG_ERR_ARGUMENT;
    mseg_path resolved;
    const mseg_status status = mseg__resolve(root, steps, &resolved);
    *path = resolved;
    return status;
}

/* Of a path to a value in the machine's order; any other path has the signature 0. */
MSEG__INLINE size_t mseg__signature(mseg_kind kind, size_t open_count) {
    return open_count <= MSEG_MAX_DEPTH ? open_count << 8 | (size_t)kind : SIZE_MAX;
}

MSEG__INLINE mseg_status mseg_path_offset(const mseg_path *path, const size_t *indices,
                                          size_t count, size_t *offset) {
    if (MSEG__UNLIKELY(!path || !offset || (!indices && count > 0))) return MSEG_ERR_ARGUMENT;
    if (MSEG__UNLIKELY(!path->root_alignment_)) return MSEG_ERR_CLOSED;
    if (MSEG__UNLIKELY(count != path->open_count_ || count > MSEG_MAX_DEPTH)) {
        return MSEG_ERR_ARGUMENT;
    }
    size_t sum = path->offset_;
    for (size_t i = 0; i < count; i++) {
        if (MSEG__UNLIKELY(indices[i] >= path->open_[i].count)) return MSEG_ERR_BOUNDS;
        sum += indices[i] * path->open_[i].stride;
    }
    *offset = sum;
    return MSEG_OK;
}

/* Every check of a path against a segment. Gives the selected part's offset in the segment. */
MSEG__INLINE mseg_status mseg__locate(mseg_segment segment, size_t offset, const mseg_path *path,
                                      const size_t *indices, size_t count, size_t *place) {
    size_t within = 0;
    MSEG_TRY(mseg_path_offset(path, indices, count, &within));
    if (MSEG__UNLIKELY(!segment.cell_)) return MSEG_ERR_CLOSED;
    if (MSEG__UNLIKELY(!mseg__fits(offset, path->root_size_, segment.size_))) {
        return MSEG_ERR_BOUNDS;
    }
    if (MSEG__UNLIKELY(!mseg__is_aligned(segment, offset, path->root_alignment_))) {
        return MSEG_ERR_ALIGNMENT;
    }
    *place = offset + within;
    return MSEG_OK;
}

MSEG__INLINE mseg_status mseg_path_slice(mseg_segment segment, size_t offset, const mseg_path *path,
                                         const size_t *indices, size_t count, mseg_segment *slice) {
    size_t place = 0;
    const mseg_status status = mseg__locate(segment, offset, path, indices, count, &place);
    if (MSEG__UNLIKELY(status != MSEG_OK)) return mseg__no_segment(status, slice);
    return mseg_slice(segment, place, path->layout_.size_, slice);
}

/* A plain access to bytes that are known to be inside. */
MSEG__INLINE mseg_status mseg__access_inside(mseg_segment segment, size_t place, void *value,
                                             size_t size, bool writing) {
    return mseg__access_if(segment, true, place, 1, value, size, writing);
}

/* An access in either byte order, which says what is wrong with it. */
MSEG__INLINE mseg_status mseg__access_by_steps(mseg_segment segment, size_t offset,
                                               const mseg_path *path, const size_t *indices,
                                               size_t count, mseg_kind kind, void *value,
                                               size_t size, bool writing) {
    size_t place = 0;
    MSEG_TRY(mseg__locate(segment, offset, path, indices, count, &place));
    if (MSEG__UNLIKELY(path->layout_.kind_ != kind)) return MSEG_ERR_ARGUMENT;
    if (writing && path->layout_.swapped_) mseg__copy_reversed(value, value, size);
    MSEG_TRY(mseg__access_inside(segment, place, value, size, writing));
    if (!writing && path->layout_.swapped_) mseg__copy_reversed(value, value, size);
    return MSEG_OK;
}

/* `limit` if `condition` holds, else 0: one compare with it then makes two checks. The empty asm
 * keeps Clang from taking them apart again inside a loop (the layout/member benchmark). */
MSEG__INLINE size_t mseg__limit_if(int condition, size_t limit) {
    limit &= 0 - (size_t)condition;
    __asm__("" : "+r"(limit));
    return limit;
}

MSEG__INLINE mseg_status mseg__path_access(mseg_segment segment, size_t offset,
                                           const mseg_path *path, const size_t *indices,
                                           size_t count, mseg_kind kind, void *value, size_t size,
                                           bool writing) {
    if (MSEG__UNLIKELY(!path || !value || (!indices && count > 0) || count > MSEG_MAX_DEPTH)) {
        return MSEG_ERR_ARGUMENT;
    }
    const size_t offsets = mseg__limit_if(
        (path->signature_ == mseg__signature(kind, count)) & (path->root_size_ <= segment.size_) &
            (int)mseg__is_aligned(segment, 0, path->root_alignment_),
        segment.size_ - path->root_size_ + 1);
    int fits = (offset < offsets) & ((offset & (path->root_alignment_ - 1)) == 0);
    size_t place = offset + path->offset_;
    for (size_t i = 0; i < count; i++) {
        fits = indices[i] < mseg__limit_if(fits, path->open_[i].count);
        place += indices[i] * path->open_[i].stride;
        if (MSEG__UNLIKELY(!fits)) break;
    }
    if (MSEG__LIKELY(fits)) return mseg__access_inside(segment, place, value, size, writing);
    return mseg__access_by_steps(segment, offset, path, indices, count, kind, value, size, writing);
}

/* size / divisor without dividing, where `inverse` is SIZE_MAX / divisor. It is never too much,
 * and is exact unless size * divisor overflows. */
MSEG__INLINE size_t mseg__quotient(size_t size, size_t inverse) {
#if SIZE_MAX > UINT32_MAX
    return (size_t)(__extension__(unsigned __int128)(size + 1) * inverse >> 64);
#else
    return (size_t)((uint64_t)(size + 1) * inverse >> 32);
#endif
}

MSEG__INLINE mseg_status mseg__path_access_at(mseg_segment segment, size_t index,
                                              const mseg_path *path, mseg_kind kind, void *value,
                                              size_t size, bool writing) {
    if (MSEG__UNLIKELY(!path || !value)) return MSEG_ERR_ARGUMENT;
    size_t roots = mseg__quotient(segment.size_, path->root_inverse_);
    const int suits = (path->layout_.kind_ == kind) & (path->open_count_ == 0);
    /* Whether every root is aligned and counted, which a compiler can test once for a loop. */
    const int is_array = suits & (path->root_inverse_ != 0) &
                         (int)mseg__is_aligned(segment, 0, path->root_alignment_) &
                         (segment.size_ - roots * path->root_size_ < path->root_size_);
    if (MSEG__UNLIKELY(!is_array)) {
        const size_t start = mseg__product(index, path->root_size_);
        const int is_good = suits & (int)mseg__is_aligned(segment, start, path->root_alignment_) &
                            (path->root_size_ <= segment.size_);
        if (start >= mseg__limit_if(is_good, segment.size_ - path->root_size_ + 1)) {
            size_t place = 0;
            MSEG_TRY(mseg__locate(segment, start, path, NULL, 0, &place));
            return MSEG_ERR_ARGUMENT;
        }
        roots = SIZE_MAX;
    }
    if (MSEG__UNLIKELY(writing && path->layout_.swapped_)) mseg__copy_reversed(value, value, size);
    const mseg_status status = mseg__access_if(
        segment, index < roots, path->offset_ + index * path->root_size_, 1, value, size, writing);
    /* As in mseg__locate, a wrong index is the error even if the arena is closed too. */
    if (MSEG__UNLIKELY(status != MSEG_OK)) {
        return index < roots || !segment.cell_ ? status : MSEG_ERR_BOUNDS;
    }
    if (MSEG__UNLIKELY(!writing && path->layout_.swapped_)) mseg__copy_reversed(value, value, size);
    return MSEG_OK;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type. */
#define MSEG__PATH_ACCESSORS(name, type, kind)                                                \
    MSEG__INLINE MSEG_CHECKED mseg_status mseg_path_get_##name(                               \
        mseg_segment segment, size_t offset, const mseg_path *path, const size_t *indices,    \
        size_t count, type *value) {                                                          \
        return mseg__path_access(segment, offset, path, indices, count, kind, (void *)value,  \
                                 sizeof(type), false);                                        \
    }                                                                                         \
    MSEG__INLINE MSEG_CHECKED mseg_status mseg_path_set_##name(                               \
        mseg_segment segment, size_t offset, const mseg_path *path, const size_t *indices,    \
        size_t count, type value) {                                                           \
        return mseg__path_access(segment, offset, path, indices, count, kind, (void *)&value, \
                                 sizeof(type), true);                                         \
    }                                                                                         \
    MSEG__INLINE MSEG_CHECKED mseg_status mseg_path_get_##name##_at(                          \
        mseg_segment segment, size_t index, const mseg_path *path, type *value) {             \
        return mseg__path_access_at(segment, index, path, kind, (void *)value, sizeof(type),  \
                                    false);                                                   \
    }                                                                                         \
    MSEG__INLINE MSEG_CHECKED mseg_status mseg_path_set_##name##_at(                          \
        mseg_segment segment, size_t index, const mseg_path *path, type value) {              \
        return mseg__path_access_at(segment, index, path, kind, (void *)&value, sizeof(type), \
                                    true);                                                    \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
MSEG__VALUE_KINDS(MSEG__PATH_ACCESSORS)

MSEG__END_INLINE_CODE

#endif
