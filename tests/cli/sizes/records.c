/* Records, and a callback that gets a segment. */
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int32_t id;
    double weight;
    uint8_t bytes[4];
} item;

item *first_item(void) {
    static item first = {1, 2, {3}};
    return &first;
}

/** @memseg visit(bytes[size]) */
int item_visit(const item *it, int (*visit)(const uint8_t *bytes, size_t size)) {
    return visit(it->bytes, sizeof it->bytes);
}
