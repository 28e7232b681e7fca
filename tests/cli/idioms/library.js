// A small C library that uses each idiom, and its notes.

export const HEADER = `#include <stddef.h>
#include <stdint.h>
int live(void);
int each(int (*visit)(int value, void *user), void *user);

typedef struct { int channels; struct { int64_t width; } frame; } wave;
void read_frames(const wave *w, int frames, int16_t *out);
void read_row(wave w, uint8_t *out);
size_t bound(size_t n);
int pack(const void *bytes, size_t n, uint8_t *out, size_t room);
int pump(const uint16_t **next_in, size_t *avail_in, uint8_t **next_out, uint64_t *avail_out, int slip);

typedef struct { char *buffer; int depth; } parser;
int parser_init(parser *p, int depth);
int parser_depth(const parser *p);
void parser_delete(parser *p);

typedef struct { uint16_t index, generation; } world_id;
typedef int body_id;
typedef struct { world_id world; float mass; } body_def;
world_id world_create(void);
void world_destroy(world_id world);
int world_index(world_id world);
body_id body_create(body_def def);
int body_find(world_id world, int index, body_id *found);
world_id body_world(body_id body);
void body_destroy(body_id body);

typedef enum { NOTHING, SCALAR, NUMBER, OTHER_NUMBER } event_type;
typedef enum { BOLD = 1, ITALIC = 2, WIDE = 4 } style;
typedef struct {
    event_type type;
    union { struct { char *value; size_t length; } scalar; double number; void *unused; } data;
} event;
typedef struct { union { const char *name; int code; }; uint8_t is_named; } label;
event event_of(event_type type, style how);
double event_size(event it);
label label_of(int is_named);

typedef struct handlers {
    int (*text)(const char *text, size_t size, void *user);
    const char *(*name)(const struct handlers *self);
    void *user;
} handlers;
int walk(const handlers *with);
handlers *handlers_default(void);
void parser_listen(parser *p, const handlers *with);
int parser_emit(parser *p);
int transcode(void (*read)(uint8_t *into, size_t *size), void (*play)(const int16_t *const *planes, const wave *format));
size_t greet(const char *(*first)(void), char *(*second)(void));

typedef struct { float x, y; } point;
typedef struct { float x, y; } extent;
typedef struct { const float *from; size_t count; float *to; size_t room; point *points; int point_count; } job;
void job_run(job it);
void job_step(job *it);
float area(extent it);
point origin(void);

typedef void *codec;
codec *codec_new(void);
void codec_free(codec *it);

typedef struct list list;
typedef struct { int *items; size_t count; } span;
list *list_new(void);
void list_free(list *it);
span list_copy(list *it);
span list_view(list *it);
span span_new(void);
int span_sum(span it);
void span_free(span it);
void parser_use(parser *p, const list *words);
size_t squares(int count, uint8_t **out);

typedef struct { int rows; unsigned pitch : 8; uint8_t *pixels; } picture;
typedef struct { wave format; const int16_t *samples; } sound;
sound sound_of(void);
typedef struct { int count; const float *xs, *ys; } plot;
typedef struct { int rows, columns; const char *cells; } board;
picture *picture_shown(void);
int picture_last(const picture *it);
float plot_sum(plot it);

#define FOURCC_SIZE 4
typedef struct { const char *fourcc; } chunk;
chunk chunk_first(void);
int chunk_last_byte(chunk it);
`;

export const SOURCE = `#include "idioms.h"
#include <stdlib.h>
#include <string.h>
static int alive, worlds;
static world_id homes[8];
int live(void) { return alive; }
int each(int (*visit)(int, void *), void *user) { return visit(1, user) + visit(2, user) + (user != 0); }
void read_frames(const wave *w, int frames, int16_t *out) { for (int i = 0; i < frames * w->channels; i++) out[i] = i; }
void read_row(wave w, uint8_t *out) { memset(out, 7, w.frame.width); }
size_t bound(size_t n) { return n + 4; }
int pack(const void *bytes, size_t n, uint8_t *out, size_t room) { return memcpy(out, bytes, n), out[n] = room, n + 1; }
int pump(const uint16_t **next_in, size_t *avail_in, uint8_t **next_out, uint64_t *avail_out, int slip) {
    for (; *avail_in && *avail_out; --*avail_in, --*avail_out) *(*next_out)++ = *(*next_in)++;
    *next_out += slip;
    return *avail_in > 0;
}
int parser_init(parser *p, int depth) {
    if (depth > 99) __builtin_trap();
    if (depth < 0 || p->buffer) return 0;
    return alive++, p->buffer = malloc(100), p->depth = depth, 1;
}
int parser_depth(const parser *p) { return p->depth; }
void parser_delete(parser *p) { alive--, free(p->buffer); }
world_id world_create(void) { return alive++, (world_id){worlds++, 0}; }
void world_destroy(world_id world) { alive--; }
int world_index(world_id world) { return world.index; }
body_id body_create(body_def def) { return def.mass < 0 ? -1 : (alive++, homes[(int)def.mass] = def.world, (int)def.mass); }
int body_find(world_id world, int index, body_id *found) { return *found = index, 1; }
world_id body_world(body_id body) { return homes[body]; }
void body_destroy(body_id body) { alive--; }
event event_of(event_type type, style how) {
    event it = {type};
    if (type == SCALAR) it.data.scalar.value = "some text", it.data.scalar.length = 4;
    else it.data.number = -1e300;
    return it;
}
double event_size(event it) { return it.type == SCALAR ? it.data.scalar.length + it.data.scalar.value[0] : it.data.number; }
label label_of(int is_named) { return is_named ? (label){{.name = "a"}, 1} : (label){{.code = -1}, 0}; }
static const handlers *listener;
handlers *handlers_default(void) { static handlers it; return &it; }
void parser_listen(parser *p, const handlers *with) { listener = with; }
int parser_emit(parser *p) { return walk(listener); }
int transcode(void (*read)(uint8_t *, size_t *), void (*play)(const int16_t *const *, const wave *)) {
    static const int16_t left[3], right[3];
    uint8_t bytes[8];
    size_t size = sizeof bytes;
    read(bytes, &size);
    play((const int16_t *[]){left, right}, &(wave){2, {3}});
    return size * bytes[7];
}
codec *codec_new(void) { alive++; return malloc(1); }
void codec_free(codec *it) { alive--; free(it); }
int walk(const handlers *with) { return with->text("one two", 3, with->user) + (with->name ? strlen(with->name(with)) : 0); }
size_t greet(const char *(*first)(void), char *(*second)(void)) {
    const char *a = first(), *b = first();
    char *c = second();
    size_t size = 100 * strlen(a) + 10 * (b ? strlen(b) : 0) + strlen(c);
    return free(c), size;
}
void job_run(job it) {
    for (size_t i = 0; i < it.count && i < it.room; i++) it.to[i] = 2 * it.from[i];
    for (int i = 0; i < it.point_count; i++) it.points[i].x += it.points[i].y;
}
void job_step(job *it) { *it->to = *it->from++, it->count--; }
float area(extent it) { return it.x * it.y; }
point origin(void) { return (point){0, 0}; }
struct list { int items[3]; };
list *list_new(void) { list *it = malloc(sizeof *it); return *it = (list){{1, 2, 3}}, it; }
void list_free(list *it) { free(it); }
span list_copy(list *it) { return (span){it->items, 3}; }
span list_view(list *it) { return list_copy(it); }
static int *made;
span span_new(void) { return alive++, (span){made = calloc(2, sizeof(int)), 2}; }
int span_sum(span it) { return it.items[1] = 5, it.items[0] + 1; }
void span_free(span it) { if (it.items == made) alive--, free(it.items); }
void parser_use(parser *p, const list *words) { p->depth = words ? words->items[2] : 0; }
size_t squares(int count, uint8_t **out) {
    if (count < 0) return -1;
    *out = malloc(count);
    for (int i = 0; i < count; i++) (*out)[i] = i * i;
    return count;
}
static uint8_t shown[] = {1, 2, 3, 4, 5, 6};
static picture screen = {2, 3, shown};
sound sound_of(void) { static const int16_t all[6]; return (sound){{2, {3}}, all}; }
chunk chunk_first(void) { return (chunk){"RIFFWAVE"}; }
int chunk_last_byte(chunk it) { return it.fourcc ? it.fourcc[FOURCC_SIZE - 1] : -1; }
picture *picture_shown(void) { return &screen; }
int picture_last(const picture *it) { return it->pixels ? it->pixels[it->rows * it->pitch - 1] : -1; }
float plot_sum(plot it) { return it.xs[it.count - 1] + it.ys[it.count - 1]; }
`;

export const NOTES = `each(visit(context user), context user)
read_frames(borrowed w, new out[frames * w->channels])
read_row(new out[w.frame.width])
pack(bytes[n], new out[bound(n)] length room length result) -> hidden checked positive
pump(cursor next_in[*avail_in], cursor next_out[*avail_out])
handle parser free parser_delete
parser_init(new owned p) -> hidden checked positive
handle world_id free world_destroy
handle body_id free body_destroy
world_create -> owned
body_create -> owned checked valid
body_find(out borrowed found within world)
body_world -> borrowed
event {
  data.scalar when type == SCALAR, string data.scalar.value[data.scalar.length],
  data.number when type == NUMBER or OTHER_NUMBER,
}
label { string name when is_named == 1, code when is_named == 0 }
handlers { text(text[size], context 2), name(borrowed self) -> string, context user }
partial handlers
walk(in with)
handlers_default -> borrowed
parser_listen(in with kept by p)
transcode(read(out into[*size]), play(planes[format->channels][format->frame.width], borrowed format))
handle codec free codec_free
codec_new -> owned
greet(first() -> string, second() -> owned)
job { from[count], to[room], points[point_count] }
job_step(inout it[1])
handle list free list_free
list_new -> owned
span { items[count] }
list_view -> within it
parser_use(p within words, nullable words)
squares(out owned out[result])
picture { pixels[rows * pitch] }
picture_shown -> borrowed
sound { samples[format.channels * format.frame.width] }
picture_last(in it)
plot { xs[count], ys[count] }
chunk { fourcc[FOURCC_SIZE] }
`;
