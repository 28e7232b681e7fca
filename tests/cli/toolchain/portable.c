/* Standard C and a little POSIX, which must build and open with no flag and no option. */
#include <errno.h>
#include <locale.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* NOLINTBEGIN(cert-env33-c,clang-analyzer-*): a shell, jumps and calls that fail are what is
 * tested. */

static jmp_buf *handler;

void jump(int value) {
    longjmp(*handler, value);
}

/* What `body` has jumped with, or -1. */
int attempt(void (*body)(void)) {
    jmp_buf here, *const outer = handler;
    handler = &here;
    const int value = setjmp(here);
    if (value == 0) body();
    handler = outer;
    return value ? value : -1;
}

/* Jumps past an invocation that has a jmp_buf of its own. */
int jump_out(int depth, int value) {
    static jmp_buf *outermost;
    jmp_buf here;
    if (value) outermost = &here;
    if (setjmp(here)) return depth;
    if (depth == 0) longjmp(*outermost, 1);
    return -jump_out(depth - 1, 0);
}

static volatile sig_atomic_t signalled;

static void note_signal(int number) {
    signalled = number;
}

/* A bit for each thing that is not as on a system with no files and no environment. */
int surprises(void) {
    struct stat about;
    (void)signal(SIGINT, note_signal);
    const int wrong[] = {
        fopen("absent", "r") != NULL,
        fopen("/new", "w") != NULL,
        getenv("ABSENT") != NULL,
        setlocale(LC_ALL, "") == NULL,
        getchar() != EOF,
        remove("absent") == 0,
        stat("absent", &about) == 0,
        link("absent", "other") == 0,
        chmod("absent", S_IRUSR) == 0,
        chown("absent", getuid(), getgid()) == 0,
        system(NULL) != 0,
        tmpfile() != NULL,
        clock() == (clock_t)-1,
        raise(SIGINT) != 0 || signalled != SIGINT,
    };
    int bits = 0;
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) bits |= wrong[i] << i;
    return bits;
}

const char *date_of(double seconds) {
    static char text[64];
    const time_t time = (time_t)seconds;
    struct tm parts = *localtime(&time);
    if (mktime(&parts) != time) return NULL;
    (void)strftime(text, sizeof text, "%a, %d %b %Y %H:%M:%S GMT", &parts);
    return text;
}

double monotonic(void) {
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int nap(int milliseconds) {
    return nanosleep(&(struct timespec){0, milliseconds * 1000000L}, NULL);
}

void say(const char *text) {
    (void)printf("%s", text);
}

void leave(int status) {
    exit(status);
}

/* Appends one file to another in capitals, and removes it. Returns the new size, or -errno. */
int shout(const char *from, const char *to) {
    struct stat about;
    FILE *const in = fopen(from, "r");
    if (!in) return -errno;
    FILE *const out = fopen(to, "a");
    if (!out) return (void)fclose(in), -errno;
    for (int it; (it = fgetc(in)) != EOF;) (void)fputc(it >= 'a' ? it - 'a' + 'A' : it, out);
    (void)fclose(in);
    if (fclose(out) || remove(from) || stat(to, &about)) return -errno;
    return (int)about.st_size;
}

/* NOLINTEND(cert-env33-c,clang-analyzer-*) */
