/* A stress test of ending shared arenas while they are in use.
 *
 * A round is one arena's lifetime. Every thread works on whichever arenas are on a small board,
 * sometimes ends one, and replaces those that it finds closed. Each byte of a round holds that
 * round's tag until its cleanup poisons it, so a late access shows even without a sanitizer.
 *
 * MEMSEG_ROUNDS sets the rounds, and MEMSEG_SEED each thread's choices; the schedule is the
 * system's. */
#ifndef MEMSEG_TEST_RACE_H
#define MEMSEG_TEST_RACE_H

enum {
    RACE_ACCESS = 1,
    RACE_BULK = 2,
    RACE_ALLOCATION = 4,
    RACE_BORROW = 8,
    RACE_EVERYTHING = 15,
    RACE_HEAP = 16,  /* over a moving heap instead of native memory */
    RACE_DEBUG = 32, /* with arenas in debug mode */
};

void race(unsigned kinds);

#endif
