#include "test.h"

TEST(every_status_has_its_number_and_its_word) {
    static const struct {
        mseg_status status;
        const char *word;
    } table[] = {
        {MSEG_OK, "ok"},
        {MSEG_ERR_BOUNDS, "bounds"},
        {MSEG_ERR_CLOSED, "closed"},
        {MSEG_ERR_ALIGNMENT, "alignment"},
        {MSEG_ERR_READONLY, "readonly"},
        {MSEG_ERR_ARGUMENT, "argument"},
        {MSEG_ERR_EXHAUSTED, "exhausted"},
        {MSEG_ERR_UNTERMINATED, "unterminated"},
        {MSEG_ERR_LAYOUT, "layout"},
        {MSEG_ERR_OVERFLOW, "overflow"},
        {MSEG_ERR_PATH, "path"},
        {MSEG_ERR_THREAD, "thread"},
        {MSEG_ERR_BUSY, "busy"},
        {MSEG_ERR_MEMORY, "memory"},
        {MSEG_ERR_DETACHED, "detached"},
        {MSEG_ERR_UNSUPPORTED, "unsupported"},
        {MSEG_ERR_CORRUPT, "corrupt"},
        {MSEG_ERR_IO, "io"},
    };
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        CHECK_EQ(table[i].status, i);
        CHECK_STRING(mseg_status_name(table[i].status), table[i].word);
    }
}

TEST(a_number_that_is_no_status_is_unknown) {
    CHECK_STRING(mseg_status_name((mseg_status)(MSEG_ERR_IO + 1)), "unknown");
    CHECK_STRING(mseg_status_name((mseg_status)-1), "unknown");
}

TEST(the_callers_own_statuses_are_apart_from_memsegs_and_are_named_user) {
    CHECK(MSEG_USER_STATUS(0) > MSEG_ERR_IO && MSEG_USER_STATUS(1) != MSEG_USER_STATUS(0));
    CHECK_STRING(mseg_status_name(MSEG_USER_STATUS(0)), "user");
    CHECK_STRING(mseg_status_name(MSEG_USER_STATUS(65535)), "user");
    CHECK_STRING(mseg_status_name(MSEG_USER_STATUS(-1)), "unknown");
    CHECK_STRING(mseg_status_name(MSEG_USER_STATUS(65536)), "unknown");
}

static mseg_status counted(mseg_status status, int *calls) {
    ++*calls;
    return status;
}

static mseg_status try_both(mseg_status first, mseg_status second, int *calls) {
    MSEG_TRY(counted(first, calls));
    MSEG_TRY(counted(second, calls));
    return MSEG_OK;
}

TEST(try_returns_the_first_failure_and_evaluates_its_call_once) {
    int calls = 0;
    CHECK_OK(try_both(MSEG_OK, MSEG_OK, &calls));
    CHECK_EQ(calls, 2);
    CHECK_STATUS(try_both(MSEG_ERR_BUSY, MSEG_ERR_IO, &calls), MSEG_ERR_BUSY);
    CHECK_EQ(calls, 3);
}
