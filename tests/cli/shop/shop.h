/* An API that says one of everything, for the command to bind. shop.notes has the rest of its
 * notes. */
#ifndef SHOP_H
#define SHOP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** The most items on a shelf. */
#define SHOP_MOST (4 * 8)
#define SHOP_MASK 0xffffffffu
#define SHOP_WIDE (-(1LL << 40))
#define SHOP_RATE 0.1f
#define SHOP_NAME \
    "caf\xc3\xa9" \
    " shop"
#define SHOP_NOBODY ((void *)-1)
#define SHOP_TWICE(value) (2 * (value))

typedef enum { SHOP_OPEN = 0, SHOP_SHUT = -3 } shop_state;

typedef struct shop shop;
typedef struct shelf shelf;
typedef void *ticket;

/** A place in the shop. */
typedef struct point {
    double x, y;
} point;

typedef struct __attribute__((packed)) {
    unsigned kind : 3;
    int change : 7;
    char name[6];
    union {
        int32_t whole;
        uint8_t parts[4];
    };
    struct {
        int16_t width, height;
    } size;
} item;

typedef struct basket {
    const uint8_t *next;
    size_t left;
    const char *owner;
    struct basket *other;
} basket;

typedef struct {
    uint8_t count;
    uint16_t prices[];
} receipt;

typedef int (*shop_visitor)(const char *name, const uint8_t *bytes, size_t size);

/** Opens a shop, unless its name is empty. */
int shop_open(const char *name, shop **opened);
void shop_close(shop *it);
int shop_count_open(void);
const char *shop_name(const shop *it);
char *shop_greeting(const shop *it);
shop_state shop_state_of(const shop *it);
void shop_set_sign(shop *it, const char *sign);
const char *shop_sign(const shop *it);
uint8_t *shop_till(shop *it);
size_t shop_till_size(const shop *it);
void shop_watch(shop *it, shop_visitor visitor);
int shop_ring(shop *it);
shelf *shelf_new(shop *in);
void shelf_free(shelf *it);
ticket ticket_new(void);

int shop_pack(uint8_t *packed, size_t *packed_size, const void *bytes, size_t size);
size_t shop_pack_bound(size_t size);
int shop_pack_new(uint8_t *packed, size_t *packed_size, const void *bytes, size_t size);
int shop_sum_text(const char *, int, void (*)(void *));
void shop_key(uint8_t key[SHOP_MOST]);
float shop_total(int count, const float prices[count]);
void shop_mix(float **channels, int count, int frames);
size_t shop_longest(const char **names, int count);
int *shop_squares(int *count);
size_t shop_wide_length(const uint16_t *text);
int shop_format(char *text, size_t room, const char *format, ...);
int shop_divide(int a, int b, int *remainder);
int64_t shop_negate(int64_t value, bool really);

point shop_middle(point a, point b);
item item_grown(item it);
int basket_take(basket *it);
int receipt_total(const receipt *it);

int shop_visit(shop_visitor visitor);
int (*shop_doubler(void))(int value);
int shop_wait(int (*wait)(int value));

void shop_poke(void *anything);
long double shop_precise(void);
void shop_unwritten(void);
void shop_secret(void);
extern int shop_visitors;

static inline int shop_thrice(int value) {
    return 3 * value;
}

inline int shop_half(int value) {
    return value / 2;
}

#endif
