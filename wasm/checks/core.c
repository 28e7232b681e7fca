/* What a debug build adds to the core: every report goes to JavaScript, which can also ask where C
 * opened an arena. */
#include "checks.h"

MSEG__IMPORT(void, mseg_import_report,
             (mseg_status status, const char *problem, const char *arena_name,
              const char *opened_at, const char *ended_at, const void *address, size_t size));

void mseg__forward_report(const mseg_report *report) {
    mseg_import_report(report->status, report->problem, report->arena_name, report->opened_at,
                       report->ended_at, report->address, report->size);
}

MSEG__EXPORT(const char *, mseg_check_origin, (mseg__cell * cell)) {
    return mseg__info_of(mseg__state_of(cell)).origin;
}
