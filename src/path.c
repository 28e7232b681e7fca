/* Resolving paths. Each step goes one level down, so no path has more than MSEG_MAX_DEPTH. */
#include "layout_parts.h"

/* Reads decimal digits. SIZE_MAX, which indexes nothing, if there are none or too many. */
static size_t read_index(const char **steps) {
    const char *const start = *steps;
    size_t index = 0;
    for (; **steps >= '0' && **steps <= '9'; ++*steps) {
        if (__builtin_add_overflow(mseg__product(index, 10), (size_t)(**steps - '0'), &index)) {
            return SIZE_MAX;
        }
    }
    return *steps == start ? SIZE_MAX : index;
}

/* Reads a name, and returns the index of the first member that has it, or SIZE_MAX. */
static size_t read_name(const mseg_layout *group, const char **steps) {
    const char *const name = *steps;
    const size_t length = strcspn(name, ".#[");
    *steps += length;
    return mseg__find_name(group, name, length);
}

static mseg_status step_to_element(mseg_path *path, const char **steps) {
    const size_t count = path->layout_.count_;
    if (*(*steps)++ != '[') return MSEG_ERR_PATH;
    const bool open = **steps == ']';
    const size_t index = open ? 0 : read_index(steps);
    if (*(*steps)++ != ']' || (!open && index >= count)) return MSEG_ERR_PATH;
    path->layout_ = mseg__part_of(&path->layout_, 0).member.layout;
    path->offset_ += index * path->layout_.size_;
    if (open) {
        path->open_[path->open_count_].count = count;
        path->open_[path->open_count_++].stride = path->layout_.size_;
    }
    return MSEG_OK;
}

static mseg_status step_to_member(mseg_path *path, const char **steps, bool first) {
    const char sign = **steps;
    if (sign == '.' || sign == '#') {
        ++*steps;
    } else if (!first) {
        return MSEG_ERR_PATH;
    }
    const size_t index = sign == '#' ? read_index(steps) : read_name(&path->layout_, steps);
    if (index >= path->layout_.count_) return MSEG_ERR_PATH;
    const mseg__part part = mseg__part_of(&path->layout_, index);
    path->layout_ = part.member.layout;
    path->offset_ += part.offset;
    return MSEG_OK;
}

static mseg_status follow_steps(mseg_path *path, const char *steps) {
    if (!steps) return MSEG_ERR_ARGUMENT;
    MSEG_TRY(mseg__check_layout(&path->layout_));
    for (bool first = true; *steps; first = false) {
        const mseg_layout here = path->layout_;
        MSEG_TRY(mseg__hold(here.cell_, here.key_));
        const mseg_status status = here.kind_ == MSEG_SEQUENCE
                                       ? step_to_element(path, &steps)
                                       : step_to_member(path, &steps, first);
        (void)mseg__unhold(here.cell_, here.key_);
        MSEG_TRY(status);
    }
    return MSEG_OK;
}

mseg_status mseg__resolve(mseg_layout root, const char *steps, mseg_path *path) {
    *path =
        (mseg_path){.root_size_ = root.size_, .root_alignment_ = root.alignment_, .layout_ = root};
    const mseg_status status = follow_steps(path, steps);
    if (status != MSEG_OK) {
        memset(path, 0, sizeof *path);
        return status;
    }
    if (root.size_ > 0 && mseg__tiles(&root)) path->root_inverse_ = SIZE_MAX / root.size_;
    if (!path->layout_.swapped_) {
        path->signature_ = mseg__signature(mseg_layout_kind(path->layout_), path->open_count_);
    }
    return MSEG_OK;
}

mseg_layout mseg_path_layout(const mseg_path *path) {
    return path ? path->layout_ : (mseg_layout){0};
}
