/* Layouts and paths. */
#include "replay.h"

/* A line cannot hold more members, counts or steps than this. */
enum { LIST_SIZE = LINE_SIZE / 2 };

static mseg_status say_measures(replay *r, mseg_layout layout) {
    say_number(r, mseg_layout_size(layout));
    return say_number(r, mseg_layout_alignment(layout));
}

static mseg_status run_value(replay *r) {
    mseg_layout *const layout = new_layout(r);
    *layout = next_access(r);
    return say_measures(r, *layout);
}

static mseg_status run_padding(replay *r) {
    mseg_layout *const layout = new_layout(r);
    MSEG_TRY(mseg_layout_padding(next_number(r), layout));
    return say_measures(r, *layout);
}

static mseg_status run_sequence(replay *r) {
    mseg_layout *const layout = new_layout(r);
    size_t counts[LIST_SIZE];
    size_t rank = 0;
    *layout = next_layout(r);
    do counts[rank++] = next_number(r);
    while (r->operands && !r->malformed);
    while (rank > 0) MSEG_TRY(mseg_layout_sequence(r->scratch, *layout, counts[--rank], layout));
    return say_measures(r, *layout);
}

static mseg_status run_group(replay *r, bool is_union) {
    mseg_layout *const layout = new_layout(r);
    mseg_member members[LIST_SIZE];
    size_t count = 0;
    for (; r->operands && !r->malformed; count++) {
        const char *const name = next_token(r);
        members[count] = (mseg_member){strcmp(name, "-") == 0 ? NULL : name, next_layout(r)};
    }
    MSEG_TRY((is_union ? mseg_layout_explicit_union : mseg_layout_explicit_struct)(
        r->scratch, count ? members : NULL, count, layout));
    return say_measures(r, *layout);
}

static mseg_status run_struct(replay *r) {
    return run_group(r, false);
}

static mseg_status run_union(replay *r) {
    return run_group(r, true);
}

static mseg_status run_withalign(replay *r) {
    mseg_layout *const layout = new_layout(r);
    const mseg_layout original = next_layout(r);
    MSEG_TRY(mseg_layout_with_alignment(original, next_number(r), layout));
    return say_measures(r, *layout);
}

/* Spells the steps as mseg_layout_path takes them: @2 is [2], and *2 is [] with an index of 2. */
static mseg_status run_offset(replay *r) {
    const mseg_layout root = next_layout(r);
    char steps[2 * LINE_SIZE];
    size_t length = 0;
    size_t indices[LIST_SIZE] = {0};
    size_t count = 0;
    while (r->operands && !r->malformed) {
        const char sign = *r->operands;
        if (!sign || !strchr(".#@*", sign)) r->malformed = true;
        if (r->malformed) break;
        const char *const operand = ++r->operands;
        if (sign == '.') {
            next_token(r);
        } else {
            indices[count] = next_number(r);
        }
        steps[length++] = (char)(sign == '@' || sign == '*' ? '[' : sign);
        for (const char *at = operand; *at && sign != '*'; at++) steps[length++] = *at;
        if (sign == '@' || sign == '*') steps[length++] = ']';
        count += sign == '*';
    }
    steps[length] = '\0';
    mseg_path path;
    size_t offset;
    MSEG_TRY(mseg_layout_path(root, steps, &path));
    MSEG_TRY(mseg_path_offset(&path, indices, count, &offset));
    return say_number(r, offset);
}

const operation layout_operations[] = {
    {"value", run_value},       {"padding", run_padding},
    {"sequence", run_sequence}, {"struct", run_struct},
    {"union", run_union},       {"withalign", run_withalign},
    {"offset", run_offset},     {NULL, NULL},
};
