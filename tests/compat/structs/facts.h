/* What generate.js knows of each type, and what the compiler says of it. */
#ifndef MEMSEG_FACTS_H
#define MEMSEG_FACTS_H

#include <memseg/memseg.h>

enum { MOST_MEMBERS = 8 };

typedef struct member_facts {
    const char *name;
    size_t offset, size;
    mseg_kind kind;
    size_t nested;    /* for MSEG_STRUCT, an earlier index in `types` */
    size_t counts[4]; /* outermost first, and then 0 */
} member_facts;

typedef struct type_facts {
    bool is_union;
    size_t size, alignment, member_count;
    const member_facts *members;
    const mseg_description *description;
} type_facts;

extern const type_facts types[];
extern const size_t type_count;

#endif
