/* Working out mseg__vector_level. */
#ifndef MEMSEG_PLATFORM_PROCESSOR_H
#define MEMSEG_PLATFORM_PROCESSOR_H

#include <memseg/internal/processor.h>

#ifdef __x86_64__
/* What cpuid answers, and from xgetbv, which registers the system saves for a thread. */
typedef struct mseg__processor_facts {
    unsigned leaf_1_ecx, leaf_7_ebx, leaf_7_ecx, saved;
} mseg__processor_facts;

unsigned mseg__vector_level_of(mseg__processor_facts facts);
#endif

#endif
