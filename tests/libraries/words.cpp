// C++ behind extern "C", for the command to build.
#include <cstddef>
#include <map>
#include <string>

#define WORDS_NONE (-1)

/** @memseg handle Counter free counter_free */
struct Counter {
    std::map<std::string, int> counts;
};

// NOLINTNEXTLINE(misc-use-internal-linkage): it must be external to be listed as not bound.
int overloaded(int value) {
    return value;
}

extern "C" {

/** @memseg -> owned nonnull */
Counter *counter_new() {
    return new Counter;
}

void counter_free(Counter *counter) {
    delete counter;
}

/** @memseg words[count] */
int counter_add(Counter *counter, const char *const *words, std::size_t count) {
    int last = WORDS_NONE;
    for (std::size_t i = 0; i < count; i++) last = ++counter->counts[words[i]];
    return last;
}
}
