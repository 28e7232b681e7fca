/* One function for each everyday shape of call. Each does little, so that timing it times the
 * crossing. calls.c has the one that takes bytes. */
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    float x, y, z;
} vector;

typedef struct {
    double position;
    float speed;
    int32_t bounces;
} particle;

typedef int32_t (*visitor)(const uint8_t *chunk, size_t size);

/* The text has at least 20 bytes. */
int32_t initials(const char *text) {
    return text[0] + text[19];
}

/* From 33 to 48 bytes. */
const char *label_of(uint32_t number) {
    static const char labels[] = "a label that a library keeps and never gives away";
    return labels + 1 + number % 16;
}

vector vector_sum(vector a, vector b) {
    return (vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

void particles_step(particle *particles, size_t count) {
    for (size_t i = 0; i < count; i++) {
        particles[i].position += particles[i].speed;
        particles[i].speed = -particles[i].speed;
        particles[i].bounces ^= 1;
    }
}

/* Takes the room in `*size`, and leaves there how much it wrote. */
int32_t produce(uint8_t *out, size_t *size, uint8_t value) {
    *size -= *size / 8;
    memset(out, value, *size);
    return 0;
}

int32_t sample(const uint8_t *pixels, size_t size, int32_t x, int32_t y, uint32_t stride,
               float gain, double bias) {
    size_t at = ((size_t)y * stride + (size_t)x) % size;
    return (int32_t)((float)pixels[at] * gain + bias);
}

/* The caller frees the result. */
int32_t *count_up(int32_t limit, size_t *count) {
    *count = (size_t)limit;
    int32_t *numbers = malloc(*count * sizeof *numbers);
    for (int32_t i = 0; numbers && i < limit; i++) numbers[i] = i;
    return numbers;
}

int32_t visit_chunks(visitor visit, size_t first_size) {
    static const uint8_t bytes[256] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
    int32_t total = 0;
    for (size_t i = 0; i < 16; i++) total += visit(bytes + i, first_size + i);
    return total;
}

int32_t first_letters(int32_t count, const char *const *texts) {
    int32_t sum = 0;
    for (int32_t i = 0; i < count; i++) sum += texts[i][0];
    return sum;
}

typedef struct counter {
    int32_t value;
} counter;

counter *counter_new(int32_t value) {
    counter *const made = malloc(sizeof *made);
    if (made) made->value = value;
    return made;
}

int32_t counter_value(const counter *it) {
    return it->value;
}

void counter_free(counter *it) {
    free(it);
}
