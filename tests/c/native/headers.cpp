// The headers as C++: they compile, their macros expand, and their functions link.
#include <memseg/memseg.h>

#include <cstdio>

namespace {

struct point {
    uint8_t tag;
    double x[2];
};

MSEG_DESCRIBE(point, point, MSEG_MEMBER(point, tag), MSEG_MEMBER(point, x));

mseg_status sum_of_two(mseg_arena arena, double *sum) {
    mseg_layout layout;
    mseg_path second;
    mseg_segment segment;
    MSEG_TRY(mseg_layout_of(MSEG_DESCRIPTION(point), &layout));
    MSEG_TRY(mseg_layout_path(layout, "x[1]", &second));
    MSEG_TRY(mseg_allocate_layout(arena, layout, 1, &segment));
    MSEG_TRY(mseg_set_f64(segment, offsetof(point, x), 1.5));
    MSEG_TRY(mseg_path_set_f64_at(segment, 0, &second, 2.0));

    mseg_borrow borrow;
    mseg_const_span_f64 all;
    MSEG_TRY(mseg_borrow_const_f64(segment, 0, 3, MSEG_READ, &borrow, &all));
    const mseg_const_span_f64 x = MSEG_SUBSPAN(all, 1, 2);
    *sum = MSEG_AT(x, 0) + MSEG_AT(x, 1);
    return mseg_release(borrow);
}

} // namespace

int main() {
    mseg_arena arena;
    double sum = 0;
    mseg_status status = mseg_arena_open(nullptr, &arena);
    if (status == MSEG_OK) status = sum_of_two(arena, &sum);
    if (status == MSEG_OK) status = mseg_arena_close(arena);
    std::printf("%s, %g\n", mseg_status_name(status), sum);
    return status == MSEG_OK && sum == 3.5 ? 0 : 1;
}
