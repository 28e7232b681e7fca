// Prints "42 closed", from a span over a std::vector.
#include <memseg/memseg.h>

#include <cstdio>
#include <vector>

int main() {
    std::vector<int32_t> values{20, 21};
    mseg_arena arena;
    mseg_segment data;
    mseg_borrow borrow;
    mseg_span_i32 span;
    if (mseg_arena_open(nullptr, &arena) ||
        mseg_wrap(arena, values.data(), values.size() * sizeof(int32_t), &data) ||
        mseg_borrow_i32(data, 0, values.size(), MSEG_READ_WRITE, &borrow, &span)) {
        return 1;
    }
    MSEG_AT(span, 1) *= 2;
    if (mseg_release(borrow) || mseg_arena_close(arena)) return 1;
    std::printf("%d %s\n", static_cast<int>(values[1]), mseg_status_name(mseg_fill(data, 0)));
}
