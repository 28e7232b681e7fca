/* The other functions that Emscripten's C library expects from its glue, for a module that the
 * command builds with emcc. As in wasi-libc, local time is UTC and there is no shell. */
#include <errno.h>
#include <string.h>
#include <time.h>

enum { DAY = 24 * 60 * 60, THURSDAY = 4 };

/* The C library has this for strftime. */
long long __tm_to_secs(const struct tm *parts);

void _tzset_js(long *offset, int *has_summer, char *name, char *summer_name) {
    *offset = *has_summer = 0;
    memcpy(name, "UTC", sizeof "UTC");
    memcpy(summer_name, "UTC", sizeof "UTC");
}

void _gmtime_js(time_t time, struct tm *parts) {
    /* Starts from a year that is too early, and moves on by years and then by months. */
    const long long years = time / (time < 0 ? 365LL * DAY : 366LL * DAY) - 1;
    struct tm day = {.tm_year = (int)(70 + years), .tm_mday = 1};
    while (__tm_to_secs(&day) <= time) day.tm_year++;
    day.tm_year--;
    const long long year_start = __tm_to_secs(&day);
    while (__tm_to_secs(&day) <= time) day.tm_mon++;
    day.tm_mon--;
    const int rest = (int)(time - __tm_to_secs(&day));
    day.tm_mday += rest / DAY;
    day.tm_yday = (int)((time - year_start) / DAY);
    day.tm_wday = (int)((__tm_to_secs(&day) / DAY % 7 + 7 + THURSDAY) % 7);
    day.tm_hour = rest % DAY / 3600;
    day.tm_min = rest / 60 % 60;
    day.tm_sec = rest % 60;
    *parts = day;
}

void _localtime_js(time_t time, struct tm *parts) {
    _gmtime_js(time, parts);
}

time_t _timegm_js(struct tm *parts) {
    const time_t time = __tm_to_secs(parts);
    _gmtime_js(time, parts);
    return time;
}

time_t _mktime_js(struct tm *parts) {
    return _timegm_js(parts);
}

int _emscripten_system(const char *command) {
    return command ? -ENOSYS : 0;
}
