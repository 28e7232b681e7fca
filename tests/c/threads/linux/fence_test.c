/* With membarrier refused from the start. Each test needs a process of its own, as under ctest. */
#include "../race.h"
#include "barrier.h"
#include "test.h"

TEST(ending_an_arena_races_with_fenced_gets_and_sets) {
    barrier_refuse();
    race(RACE_ACCESS);
    CHECK_EQ(barrier_count(), 0);
}

TEST(ending_an_arena_races_with_everything_fenced) {
    barrier_refuse();
    race(RACE_EVERYTHING);
    CHECK_EQ(barrier_count(), 0);
}
