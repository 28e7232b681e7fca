/* Windows cannot fork. The child is this program again, with the same arguments: it runs the test
 * as far as its one call of child_run, and there runs the body. */
#include "child.h"
#include "test.h"

#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

enum { EXIT_CODE_OF_ABORT = 3 };

static HANDLE start_again(HANDLE errors) {
    STARTUPINFOA startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = errors};
    PROCESS_INFORMATION child;
    CHECK(SetEnvironmentVariableA("MEMSEG_TEST_IS_CHILD", "1"));
    CHECK(
        CreateProcessA(NULL, GetCommandLineA(), NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child));
    CloseHandle(child.hThread);
    return child.hProcess;
}

void child_run(int (*body)(void *context), void *context, child_result *result) {
    static bool was_called;
    if (getenv("MEMSEG_TEST_IS_CHILD")) {
        _setmode(_fileno(stderr), _O_BINARY);
        setvbuf(stderr, NULL, _IONBF, 0);
        exit(body(context));
    }
    CHECK(!was_called);
    was_called = true;

    HANDLE ends[2];
    DWORD length = 0;
    DWORD code;
    CHECK(CreatePipe(&ends[0], &ends[1], &(SECURITY_ATTRIBUTES){.bInheritHandle = TRUE}, 0));
    HANDLE child = start_again(ends[1]);
    CloseHandle(ends[1]);
    for (DWORD count = 1; count > 0; length += count) {
        const DWORD room = (DWORD)sizeof result->errors - 1 - length;
        if (!ReadFile(ends[0], result->errors + length, room, &count, NULL)) count = 0;
    }
    result->errors[length] = '\0';
    CloseHandle(ends[0]);
    CHECK(WaitForSingleObject(child, INFINITE) == WAIT_OBJECT_0 &&
          GetExitCodeProcess(child, &code));
    CloseHandle(child);
    result->exit_code = code == EXIT_CODE_OF_ABORT ? -1 : (int)code;
    result->signal = code == EXIT_CODE_OF_ABORT ? SIGABRT : 0;
}
