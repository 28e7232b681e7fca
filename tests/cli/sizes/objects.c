#include "objects.h"
#include <stdlib.h>

struct path {
    vector end;
    float weight;
};

vector vector_sum(vector a, vector b) {
    return (vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

path *path_new(const char *name) {
    return *name ? calloc(1, sizeof(path)) : NULL;
}

void path_free(path *it) {
    free(it);
}

void path_add(path *it, vector step) {
    it->end = vector_sum(it->end, step);
}

void path_weigh(path *it, const float *values, unsigned count) {
    for (unsigned i = 0; i < count; i++) it->weight += values[i];
}

int path_each(const path *it, int (*visit)(int index, float length)) {
    return visit(0, it->end.x * it->weight);
}
