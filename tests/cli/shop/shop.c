#include "shop.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct shop {
    char name[16];
    const char *sign;
    uint8_t till[3];
    shop_visitor visitor;
};

static int open_count;

int shop_open(const char *name, shop **opened) {
    *opened = calloc(1, sizeof **opened);
    if (!*opened) return -1;
    open_count++;
    strncpy((*opened)->name, name, sizeof(*opened)->name - 1);
    if (!*name) errno = EINVAL;
    return *name ? 0 : -1;
}

void shop_close(shop *it) {
    open_count--;
    free(it);
}

int shop_count_open(void) {
    return open_count;
}

const char *shop_name(const shop *it) {
    return it ? it->name : NULL;
}

char *shop_greeting(const shop *it) {
    return strdup(it->name);
}

shop_state shop_state_of(const shop *it) {
    return it->sign ? SHOP_OPEN : SHOP_SHUT;
}

void shop_set_sign(shop *it, const char *sign) {
    it->sign = sign;
}

const char *shop_sign(const shop *it) {
    return it->sign;
}

uint8_t *shop_till(shop *it) {
    return it->till;
}

size_t shop_till_size(const shop *it) {
    return sizeof it->till;
}

void shop_watch(shop *it, shop_visitor visitor) {
    it->visitor = visitor;
}

int shop_ring(shop *it) {
    return it->visitor(it->name, it->till, sizeof it->till);
}

shelf *shelf_new(shop *in) {
    open_count += in != NULL;
    return malloc(1);
}

void shelf_free(shelf *it) {
    open_count--;
    free(it);
}

ticket ticket_new(void) {
    return malloc(1);
}

int shop_pack(uint8_t *packed, size_t *packed_size, const void *bytes, size_t size) {
    if (*packed_size <= size) return -1;
    packed[0] = (uint8_t)size;
    memcpy(packed + 1, bytes, size);
    *packed_size = size + 1;
    return 0;
}

size_t shop_pack_bound(size_t size) {
    return 2 * size + 1;
}

int shop_pack_new(uint8_t *packed, size_t *packed_size, const void *bytes, size_t size) {
    return shop_pack(packed, packed_size, bytes, size);
}

int shop_sum_text(const char *text, int size, void (*owner)(void *)) {
    int sum = (uintptr_t)owner == UINTPTR_MAX ? 0 : -1000;
    while (size--) sum += (unsigned char)*text++;
    return sum;
}

void shop_key(uint8_t key[SHOP_MOST]) {
    memset(key, 7, (size_t)SHOP_MOST);
}

float shop_total(int count, const float prices[count]) {
    float total = 0;
    while (count--) total += prices[count];
    return total;
}

void shop_mix(float **channels, int count, int frames) {
    for (int i = 1; i < count; i++) {
        for (int j = 0; j < frames; j++) channels[0][j] += channels[i][j];
    }
}

size_t shop_longest(const char **names, int count) {
    size_t most = 0;
    while (count--) most = strlen(names[count]) > most ? strlen(names[count]) : most;
    return most;
}

int *shop_squares(int *count) {
    int *const squares = malloc(3 * sizeof *squares);
    for (*count = 0; squares && *count < 3; ++*count) squares[*count] = *count * *count;
    return squares;
}

size_t shop_wide_length(const uint16_t *text) {
    size_t length = 0;
    while (text[length]) length++;
    return length;
}

int shop_format(char *text, size_t room, const char *format, ...) {
    va_list rest;
    va_start(rest, format);
    const int size = vsnprintf(text, room, format, rest);
    va_end(rest);
    return size;
}

int shop_divide(int a, int b, int *remainder) {
    *remainder = a % b;
    return a / b;
}

int64_t shop_negate(int64_t value, bool really) {
    return really ? -value : value;
}

point shop_middle(point a, point b) {
    return (point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

item item_grown(item it) {
    it.change--;
    it.name[0] = 'P';
    it.parts[1]++;
    it.size.height = 2;
    return it;
}

int basket_take(basket *it) {
    if (it->left == 0) return it->other ? (int)strlen(it->other->owner) : -1;
    it->left--;
    return *it->next++;
}

int receipt_total(const receipt *it) {
    int total = 0;
    for (int i = 0; i < it->count; i++) total += it->prices[i];
    return total;
}

int shop_visit(shop_visitor visitor) {
    return visitor ? visitor("door", (const uint8_t[]){1, 2}, 2) : -1;
}

static int doubled(int value) {
    return 2 * value;
}

int (*shop_doubler(void))(int value) {
    return doubled;
}

int shop_wait(int (*wait)(int value)) {
    return wait(1) + wait(2);
}

void shop_poke(void *anything) {
    *(uint8_t *)anything = 1;
}

long double shop_precise(void) {
    return 1;
}

void shop_secret(void) {}
