// memseg.hpp under MSEG_DEBUG, in one program with memseg_test.cpp, which is compiled without it.
#define MSEG_DEBUG
#include <memseg/memseg.hpp>

#include <string>
#include <thread>

extern "C" {
#include "spy.h"
}

namespace {

std::string origin_of(mseg_arena arena) {
    mseg_arena_info info;
    CHECK_OK(mseg_arena_describe(arena, &info));
    return info.origin;
}

std::string origin_at(int line) {
    return __FILE__ ":" + std::to_string(line);
}

TEST(each_constructor_of_an_arena_remembers_the_callers_line) {
    mseg_status status = MSEG_OK;
    const mseg_arena_options options{};
    const int line = __LINE__;
    const memseg::arena first;
    const memseg::arena second(status);
    const memseg::arena third(options);
    const memseg::arena fourth(options, status);
    CHECK_STRING(origin_of(first).c_str(), origin_at(line + 1).c_str());
    CHECK_STRING(origin_of(second).c_str(), origin_at(line + 2).c_str());
    CHECK_STRING(origin_of(third).c_str(), origin_at(line + 3).c_str());
    CHECK_STRING(origin_of(fourth).c_str(), origin_at(line + 4).c_str());
}

TEST(a_use_after_the_destructor_names_the_line_of_the_constructor) {
    const spy_reports *const reports = spy_on_reports();
    const int line = __LINE__;
    const mseg_segment stale = memseg::arena().allocate<int>();
    CHECK_STATUS(mseg_fill(stale, 0), MSEG_ERR_CLOSED);
    CHECK_STRING(reports->opened_at, origin_at(line + 1).c_str());
}

TEST(an_arena_and_a_borrow_that_are_destroyed_on_another_thread_are_reported) {
    const spy_reports *const reports = spy_on_reports();
    const int line = __LINE__;
    memseg::arena arena;
    const mseg_arena handle = arena;
    std::thread([&] { const memseg::arena taken = std::move(arena); }).join();
    CHECK_EQ(reports->count, 1);
    CHECK_STATUS(reports->status, MSEG_ERR_THREAD);
    CHECK_STRING(reports->opened_at, origin_at(line + 1).c_str());

    // A second owner in raw storage, so that the first can still end the borrow on this thread.
    using bytes = memseg::borrow<const char>;
    const bytes borrowed(test_native(handle, 1));
    alignas(bytes) unsigned char twin[sizeof borrowed];
    memcpy(twin, static_cast<const void *>(&borrowed), sizeof twin);
    std::thread([&] { std::launder(reinterpret_cast<bytes *>(twin))->~bytes(); }).join();
    CHECK_EQ(reports->count, 2);
    CHECK_OK(mseg_arena_retire(handle));
}

} // namespace
