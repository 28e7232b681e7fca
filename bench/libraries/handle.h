/* With a handle among its declarations, a module observes frees. */
#include <stdlib.h>

static inline struct thing *thing_new(size_t size) {
    return malloc(size);
}
