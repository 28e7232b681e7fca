/* Everyday shapes of call. Each does little, so that its time is that of the crossing. */
#include <string.h>

typedef struct {
    float x, y, z;
} vector;

int add(int a, int b) {
    return a + b;
}

/** @memseg inout values[count] */
void scale(float *values, unsigned count, float by) {
    for (unsigned i = 0; i < count; i++) values[i] *= by;
}

unsigned text_size(const char *text) {
    return (unsigned)strlen(text);
}

const char *season_name(unsigned season) {
    static const char *const names[] = {"early spring", "high summer", "late autumn", "midwinter"};
    return names[season % 4];
}

vector vector_sum(vector a, vector b) {
    return (vector){a.x + b.x, a.y + b.y, a.z + b.z};
}
