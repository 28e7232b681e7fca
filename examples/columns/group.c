/* Summing one column by the words of another. */
#include "columns.h"

static mseg_status accumulate(mseg_segment keys, mseg_segment amounts, groups totals) {
    MSEG_SCOPED_SPAN(mseg_const_span_u32, key, keys);
    MSEG_SCOPED_SPAN(mseg_const_span_f64, amount, amounts);
    MSEG_SCOPED_SPAN(mseg_span_u32, count, totals.counts);
    MSEG_SCOPED_SPAN(mseg_span_f64, sum, totals.sums);
    if (key.count != amount.count) return MSEG_ERR_BOUNDS;
    for (size_t row = 0; row < key.count; row++) {
        const uint32_t group = MSEG_AT(key, row);
        MSEG_AT(count, group)++;
        MSEG_AT(sum, group) += MSEG_AT(amount, row);
    }
    return MSEG_OK;
}

mseg_status group_by(mseg_arena arena, column keys, column amounts, groups *totals) {
    const size_t count = mseg_size(keys.word_ends) / sizeof(uint32_t);
    if (keys.type != TEXT || amounts.type != REAL) return ERR_TYPE;
    MSEG_TRY(MSEG_ALLOCATE(arena, uint32_t, count, &totals->counts));
    MSEG_TRY(MSEG_ALLOCATE(arena, double, count, &totals->sums));
    return accumulate(keys.values, amounts.values, *totals);
}
