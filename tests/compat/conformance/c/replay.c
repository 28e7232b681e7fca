/* Splitting a file into lines, running each, and judging its answer. */
#include "replay.h"

static const operation *find_operation(const char *name) {
    static const operation *const tables[] = {view_operations, value_operations, bulk_operations,
                                              layout_operations};
    for (size_t i = 0; i < sizeof tables / sizeof tables[0]; i++) {
        for (const operation *entry = tables[i]; entry->name; entry++) {
            if (strcmp(entry->name, name) == 0) return entry;
        }
    }
    return NULL;
}

/* Whether `expected` is "err" and a list of classes that has this one. */
static bool is_expected_error(const char *expected, const char *class) {
    const size_t length = strlen(class);
    if (strncmp(expected, "err ", 4) != 0 || strchr(expected + 4, ' ')) return false;
    for (const char *at = expected + 3; at; at = strchr(at + 1, '|')) {
        if (strcspn(at + 1, "|") == length && memcmp(at + 1, class, length) == 0) return true;
    }
    return false;
}

static void end_case(replay *r) {
    for (size_t i = 0; i < NAME_COUNT; i++) {
        if (r->arenas[i].defined) mseg_arena_close(r->arenas[i].is.arena);
    }
    mseg_arena_close(r->scratch);
    memset(r, 0, sizeof *r);
}

/* Returns what is wrong with the line, or NULL. */
static const char *run_operation(replay *r, char *line) {
    char *const arrow = strstr(line, " => ");
    if (!arrow) return "malformed line";
    *arrow = '\0';
    const char *const expected = arrow + 4;
    const operation *const found = find_operation(next_token(r));
    if (!found) return "unknown operation";
    if (!mseg_arena_is_alive(r->scratch) && mseg_arena_open(NULL, &r->scratch) != MSEG_OK) {
        return "out of memory";
    }

    say(r, "ok");
    const mseg_status status = found->run(r);
    if (status == MSEG_OK && r->defines) r->defines->defined = true;
    if (r->malformed || r->operands) return "malformed line, or a name that is undefined or taken";
    if (status == MSEG_OK) return strcmp(r->answer, expected) == 0 ? NULL : r->answer;
    r->answer[0] = '\0';
    say(r, "err");
    say(r, mseg_status_name(status));
    return is_expected_error(expected, mseg_status_name(status)) ? NULL : r->answer;
}

static void run_line(replay *r, size_t number, const char *text, size_t length) {
    char line[LINE_SIZE];
    if (length > 0 && text[length - 1] == '\r') length--;
    if (length == 0) return;
    if (length >= sizeof line || memchr(text, '\0', length)) {
        replay_verdict(number, "malformed line");
        return;
    }
    memcpy(line, text, length);
    line[length] = '\0';
    r->operands = line;
    r->malformed = false;
    r->defines = NULL;
    r->answer[0] = '\0';
    if (strncmp(line, "case ", 5) == 0) {
        next_token(r);
        next_number(r);
        if (r->malformed || r->operands) replay_verdict(number, "malformed line");
        end_case(r);
    } else {
        replay_verdict(number, run_operation(r, line));
    }
    r->operands = NULL;
}

void replay_text(const char *text, size_t size) {
    static replay state;
    for (size_t start = 0, number = 1; start < size; number++) {
        const char *const newline = memchr(text + start, '\n', size - start);
        const size_t end = newline ? (size_t)(newline - text) : size;
        run_line(&state, number, text + start, end - start);
        start = end + 1;
    }
    end_case(&state);
}
