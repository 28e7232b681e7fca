// memseg.hpp: as C++17 and C++20, with and without exceptions, natively and in Wasm.
#include <memseg/memseg.hpp>

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

extern "C" {
#include "spy.h"
}

namespace {

struct point {
    int32_t x, y;
};

size_t open_arenas() {
    return mseg_stats().open_arenas;
}

mseg_arena_options with_budget(size_t budget) {
    mseg_arena_options options{};
    options.budget = budget;
    return options;
}

static_assert(!std::is_copy_constructible_v<memseg::arena>);
static_assert(!std::is_copy_constructible_v<memseg::borrow<int>>);
static_assert(std::is_convertible_v<memseg::arena &, mseg_arena>);
static_assert(!std::is_convertible_v<memseg::arena, mseg_arena>);

TEST(an_arena_ends_with_its_last_owner) {
    mseg_segment segment;
    {
        memseg::arena first;
        segment = first.allocate<point>(3);
        memseg::arena second = std::move(first);
        memseg::arena third;
        CHECK_EQ(open_arenas(), 2);
        third = std::move(second);
        CHECK_EQ(open_arenas(), 1);
        CHECK(mseg_is_alive(segment) && mseg_size(segment) == 24);
    }
    CHECK(!mseg_is_alive(segment));
}

TEST(an_arena_has_no_origin_in_a_file_that_is_compiled_without_debug_mode) {
    const memseg::arena arena;
    mseg_arena_info info;
    CHECK_OK(mseg_arena_describe(arena, &info));
    CHECK_STRING(info.origin, "");
}

TEST(an_arena_works_with_the_c_api_and_adopts_a_child) {
    const memseg::arena parent(with_budget(10));
    mseg_arena handle;
    memseg::check(mseg_arena_open_child(parent, nullptr, &handle));
    {
        const memseg::arena child = memseg::arena::adopt(handle);
        CHECK_EQ(mseg_size(child.allocate<point>()), 8);
    }
    CHECK(!mseg_arena_is_alive(handle));
    CHECK_OK(mseg_arena_close(parent));
}

TEST(the_forms_that_take_a_status_set_it_and_give_empty_results) {
    mseg_status status = MSEG_USER_STATUS(7);
    const memseg::arena arena(status);
    CHECK_OK(status);
    const mseg_segment segment = arena.allocate<char>(12, status);
    CHECK(memseg::borrow<point>(segment, status).empty());
    CHECK_STATUS(status, MSEG_ERR_ARGUMENT);
    CHECK(memseg::borrow<int32_t>(mseg_as_readonly(segment), status).empty());
    CHECK_STATUS(status, MSEG_ERR_READONLY);
    CHECK(memseg::borrow<int32_t>(segment, MSEG_READ, status).empty());
    CHECK_STATUS(status, MSEG_ERR_ARGUMENT);
    CHECK(!mseg_is_alive(arena.allocate<point>(SIZE_MAX / 4, status)));
    CHECK_STATUS(status, MSEG_ERR_MEMORY);

    mseg_arena_options half_backed{};
    half_backed.backing.free = spy_backing_of(nullptr).free;
    const memseg::arena failed(half_backed, status);
    CHECK_STATUS(status, MSEG_ERR_ARGUMENT);
    const memseg::memory_resource resource(failed, status);
    CHECK_STATUS(status, MSEG_ERR_CLOSED);
}

BORROW_TEST(a_borrow_is_a_range_that_is_written_back_when_it_ends) {
    const mseg_segment segment = test_segment(way, 4 * sizeof(int32_t));
    {
        const memseg::borrow<int32_t> values(segment, MSEG_WRITE | way.demand);
        std::iota(values.begin(), values.end(), 1);
        std::reverse(values.begin(), values.end());
        CHECK_STATUS(mseg_arena_close(way.arena), MSEG_ERR_BUSY);
    }
    for (point &each : memseg::borrow<point>(segment)) each.y *= 10;
    const memseg::borrow<const point> points(mseg_as_readonly(segment));
    CHECK(points.size() == 2 && points[0].x == 4 && points.data()[1].y == 10);
#if __cplusplus >= 202002L
    const std::span<const point> span = points;
    CHECK(span.size() == 2 && points.span().back().x == 2);
#endif
}

TEST(a_borrow_moves_and_may_outlive_its_arena) {
    mseg_status status = MSEG_OK;
    memseg::borrow<int32_t> kept(mseg_segment{}, status);
    {
        const memseg::arena arena;
        memseg::borrow<int32_t> first(arena.allocate<int32_t>(2));
        kept = std::move(first);
    }
    kept[1] = 5;
    CHECK_EQ(open_arenas(), 1);
    CHECK_OK(kept.release());
    CHECK(kept.empty() && open_arenas() == 0);
    CHECK_STATUS(kept.release(), MSEG_ERR_CLOSED);
}

TEST(release_gives_the_status_of_the_write_back) {
    spy_host spy;
    memseg::borrow<char> bytes(spy_heap(&spy, test_arena(nullptr), 8));
    spy.failing_call = spy.calls + 1;
    CHECK_STATUS(bytes.release(), MSEG_ERR_IO);
}

void throw_fault(size_t index, size_t count) {
    CHECK(index == 2 && count == 2);
    test_throw();
}

TEST(an_index_out_of_range_is_a_fault) {
    const memseg::arena arena;
    memseg::borrow<point> points(arena.allocate<point>(2));
    mseg_fault_handler *const before = mseg_set_fault_handler(throw_fault);
    CHECK(test_catch([](void *range) { (*static_cast<decltype(points) *>(range))[2].x = 1; },
                     &points));
    mseg_set_fault_handler(before);
}

TEST(containers_take_from_the_arena_and_give_back) {
    struct alignas(256) wide {
        char first;
    };
    const memseg::arena arena;
    memseg::memory_resource resource(arena);
    {
        std::pmr::vector<std::pmr::string> words(&resource);
        for (size_t i = 0; i < 100; i++) words.emplace_back(100 + i, 'a');
        CHECK(words[99].size() == 199 && mseg_stats().live_bytes > 14950);
        for (size_t count = 1; count < 9; count++) {
            const std::pmr::vector<wide> aligned(count, &resource);
            CHECK_EQ(reinterpret_cast<uintptr_t>(aligned.data()) % 256, 0);
        }
    }
    CHECK_EQ(mseg_stats().live_bytes, 0);
    memseg::memory_resource global(mseg_arena_global());
    CHECK(resource == resource && resource != global);
    CHECK_EQ(std::pmr::vector<int>(3, 7, &global)[2], 7);
}

TEST(a_resource_keeps_its_arenas_memory) {
    const memseg::arena arena;
    memseg::memory_resource resource(arena);
    const std::pmr::vector<int> numbers(100, 7, &resource);
    CHECK_STATUS(mseg_arena_reset(arena), MSEG_ERR_BUSY);
    CHECK_OK(mseg_arena_retire(arena));
    CHECK_EQ(numbers[99], 7);
}

#ifdef __cpp_exceptions
template <class Body> mseg_status thrown_by(Body body) {
    try {
        body();
    } catch (const memseg::error &error) {
        CHECK_STRING(error.what(), mseg_status_name(error.status()));
        return error.status();
    }
    return MSEG_OK;
}

TEST(an_exception_during_a_borrow_leaks_nothing) {
    const auto body = [] {
        const memseg::arena arena;
        const memseg::borrow<point> points(arena.allocate<point>(100));
        memseg::check(MSEG_USER_STATUS(1));
    };
    CHECK_STATUS(thrown_by(body), MSEG_USER_STATUS(1));
    CHECK_EQ(open_arenas(), 0);
}

TEST(failures_throw_their_status_and_a_full_resource_throws_bad_alloc) {
    const memseg::arena arena(with_budget(100));
    CHECK_STATUS(thrown_by([&] { (void)arena.allocate<point>(13); }), MSEG_ERR_MEMORY);
    CHECK_STATUS(thrown_by([] { memseg::borrow<int>{mseg_segment{}}; }), MSEG_ERR_CLOSED);
    CHECK_STATUS(thrown_by([] { memseg::memory_resource{mseg_arena{}}; }), MSEG_ERR_CLOSED);
    memseg::memory_resource resource(arena);
    std::pmr::vector<char> bytes(60, 'a', &resource);
    try {
        bytes.resize(61);
    } catch (const std::bad_alloc &) {
        bytes[0] = 'b';
    }
    CHECK(bytes.size() == 60 && bytes[0] == 'b');
}
#elif !defined(__wasm__)
extern "C" {
#include "child.h"
}

TEST(without_exceptions_a_failure_is_named_and_aborts) {
    static child_result result;
    child_run([](void *) { return int(memseg::borrow<int>(mseg_segment{}).size()); }, nullptr,
              &result);
    CHECK_SAYS(result, "memseg: closed: a call failed, and exceptions are off");
    CHECK(result.signal != 0);
    const auto exhaust = [](void *) {
        const memseg::arena arena(with_budget(1));
        return int(*static_cast<char *>(memset(memseg::memory_resource(arena).allocate(2), 0, 2)));
    };
    child_run(exhaust, nullptr, &result);
    CHECK_SAYS(result, "memseg: memory: ");
}
#endif

} // namespace
