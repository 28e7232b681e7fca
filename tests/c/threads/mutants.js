// Faults that the thread tests must notice. tools/suites/threads.js makes each in a temporary copy
// of the sources, by replacing `from` with `to`, and expects `test` to fail under ThreadSanitizer.
const race = 'race/ending_an_arena_races_with_';

export const mutants = [
  {
    fault: 'a close does not wait for accesses',
    file: 'src/shared.c',
    from: 'if (!may_wait || !mseg__os_relax(turns)) return false;',
    to: 'return true;',
    test: `${race}gets_and_sets`,
  },
  {
    fault: 'an inline access is not announced',
    file: 'include/memseg/internal/state.h',
    from: 'mseg__store_release(announcement, cell);',
    to: '',
    test: `${race}gets_and_sets`,
  },
  {
    fault: 'a fenced access is not announced',
    file: 'src/shared.c',
    from: '(void)__atomic_exchange_n(&thread->announcement, segment->cell_, __ATOMIC_SEQ_CST);',
    to: '',
    test: 'fence/ending_an_arena_races_with_fenced_gets_and_sets',
  },
  {
    fault: 'the last of the holds is not waited for',
    file: 'src/shared.c',
    from: 'if (mseg__is_current(stamp, key) || stamp & MSEG__FIELD) return MSEG_OK;',
    to: 'if (mseg__is_current(stamp, key) || (stamp & MSEG__FIELD) > 256) return MSEG_OK;',
    test: `${race}borrows`,
  },
  {
    fault: 'a hold does not look at the generation again',
    file: 'src/shared.c',
    from: 'if (!mseg__is_current(stamp, key)) return mseg__closed(cell, key);',
    to: '',
    test: `${race}bulk_operations`,
  },
  {
    fault: 'allocation takes no lock',
    file: 'src/thread.c',
    from: 'while (__atomic_exchange_n(lock, true, __ATOMIC_ACQUIRE)) {',
    to: 'while (false) {',
    test: `${race}allocation`,
  },
  {
    fault: 'a close is not busy during a borrow',
    file: 'src/shared.c',
    from: 'if (ending == MSEG__CLOSE && stamp & MSEG__FIELD) return MSEG_ERR_BUSY;',
    to: '',
    test: 'shared_arena/a_borrow_outlives_its_thread_and_the_one_that_releases_it_frees',
  },
  {
    fault: 'a close leaves out the barrier',
    file: 'src/shared.c',
    from: 'if (!is_barrier_lost() && mseg__os_barrier()) return true;',
    to: 'return true;',
    test: 'membarrier/a_close_makes_the_call_only_while_another_thread_uses_shared_arenas',
  },
  {
    fault: 'a thread keeps its pool',
    file: 'src/thread.c',
    from: 'mseg__drain_pool(thread);',
    to: '',
    test: 'thread_exit/a_thread_gives_its_pools_back_when_it_exits',
  },
];
