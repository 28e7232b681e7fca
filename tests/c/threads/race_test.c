#include "race.h"
#include "test.h"

TEST(ending_an_arena_races_with_gets_and_sets) {
    race(RACE_ACCESS);
}

TEST(ending_an_arena_races_with_bulk_operations) {
    race(RACE_BULK);
}

TEST(ending_an_arena_races_with_allocation) {
    race(RACE_ALLOCATION);
}

TEST(ending_an_arena_races_with_borrows) {
    race(RACE_BORROW);
}

TEST(ending_an_arena_races_with_everything) {
    race(RACE_EVERYTHING);
}

TEST(ending_an_arena_races_with_everything_on_a_moving_heap) {
    race(RACE_EVERYTHING | RACE_HEAP);
}

TEST(ending_an_arena_races_with_everything_in_debug_mode) {
    race(RACE_EVERYTHING | RACE_DEBUG);
}
