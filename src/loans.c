/* The states of borrows, which are recycled and never freed.
 *
 * A thread keeps its first few for itself, and the inline path lends those. Any more come from a
 * pool that all threads share, so that no thread keeps all that it needed at its busiest. */
#include "core.h"
#include "platform/growth.h"

enum { OWN_LOAN_LIMIT = 256 };

static mseg__loan_state *all_pooled_loans;
static bool loan_pool_lock; /* guards the list below */
static mseg__loan *free_pooled_loans;

static mseg__loan_state *new_loan(void) {
    return mseg__os_allocate(sizeof(mseg__loan_state), _Alignof(mseg__loan_state), true);
}

static mseg__loan_state *take_pooled_loan(mseg__thread_state *thread) {
    mseg__lock(&loan_pool_lock);
    mseg__loan_state *loan = (mseg__loan_state *)free_pooled_loans;
    if (loan) free_pooled_loans = loan->head.next_free;
    mseg__unlock(&loan_pool_lock);
    if (!loan) {
        loan = new_loan();
        if (!loan) return NULL;
        loan->pooled = true;
        MSEG__PUSH(all_pooled_loans, loan, older);
    }
    MSEG__POKE(loan->head.home, &thread->head);
    /* A key that another thread gave this loan must not come round again. */
    if (thread->head.serial < loan->last_serial) thread->head.serial = loan->last_serial;
    return loan;
}

mseg__loan_state *mseg__take_loan(void) {
    mseg__thread_state *const thread = mseg__need_thread();
    if (!thread) return NULL;
    mseg__loan *free_loan = thread->head.free_loans;
    if (!free_loan) free_loan = MSEG__TAKE_ALL(thread->returned_loans);
    if (free_loan) {
        thread->head.free_loans = free_loan->next_free;
        return (mseg__loan_state *)free_loan;
    }
    if (MSEG__THREADS && thread->loan_count == OWN_LOAN_LIMIT) return take_pooled_loan(thread);
    mseg__loan_state *const loan = new_loan();
    if (!loan) return NULL;
    loan->head.home = &thread->head;
    loan->older = thread->loans;
    thread->loan_count++;
    return thread->loans = loan;
}

/* A thread's own loan goes home, since only there are its keys sure to be new. */
void mseg__give_loan(mseg__loan_state *loan) {
    mseg__loan *const head = &loan->head;
    mseg__thread_state *const home = (mseg__thread_state *)head->home;
    if (MSEG__THREADS && loan->pooled) {
        mseg__lock(&loan_pool_lock);
        head->next_free = free_pooled_loans;
        free_pooled_loans = head;
        mseg__unlock(&loan_pool_lock);
    } else if (home == mseg__this_thread()) {
        head->next_free = home->head.free_loans;
        home->head.free_loans = head;
    } else {
        MSEG__PUSH(home->returned_loans, head, next_free);
    }
}

static void release_listed(mseg__loan_state *loan, const mseg__thread *thread, uint64_t mark) {
    for (; loan; loan = loan->older) {
        const uint64_t key = __atomic_load_n(&loan->head.stamp, __ATOMIC_ACQUIRE);
        if ((key & ~MSEG__FLAGS) > mark && MSEG__PEEK(loan->head.home) == thread) {
            (void)mseg_release((mseg_borrow){key, &loan->head});
        }
    }
}

void mseg__release_since(mseg__thread_state *thread, uint64_t mark) {
    if (MSEG__THREADS && thread->loan_count == OWN_LOAN_LIMIT) {
        mseg__loan_state *const pooled = __atomic_load_n(&all_pooled_loans, __ATOMIC_ACQUIRE);
        mseg__os_catch_up();
        release_listed(pooled, &thread->head, mark);
    }
    release_listed(thread->loans, &thread->head, mark);
}

static void forget_listed(mseg__loan_state *loan) {
    for (; loan; loan = loan->older) MSEG__POKE(loan->head.stamp, 0);
}

void mseg__forget_loans(void) {
    forget_listed(all_pooled_loans);
    for (const mseg__thread_state *thread = mseg__all_threads; thread; thread = thread->older) {
        forget_listed(thread->loans);
    }
}
