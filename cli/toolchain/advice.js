// Advice for compiler and linker errors that have a common cause.

/** Operating system features that C often uses, and that a module cannot have. */
const OF_A_SYSTEM =
  /^(v?fork|exec[lv]p?e?|wait(pid)?|popen|pclose|pipe|kill|dl(open|sym|close|error)|socket|connect|getaddrinfo|sigaction|(dlfcn|netdb|pwd|grp|spawn|termios|ucontext|syslog|sys\/wait)\.h)$/;

/** POSIX functions that wasi-libc lacks, and Emscripten has. */
const OF_EMSCRIPTEN =
  /^(mk[sd]temp|realpath|dup2?|tzset|f(un)?lockfile|getpagesize|sig(emptyset|fillset|procmask))$/;

/** @param {string} name of a function or a header */
function lackOf(name) {
  if (/^pthread[._]/.test(name))
    return `A module cannot start a thread, and this C library has no ${name}. Build the library with its threads turned off.`;
  if (OF_EMSCRIPTEN.test(name))
    return `This C library has no ${name}. Build with --compiler emcc, whose library has it.`;
  if (OF_A_SYSTEM.test(name))
    return `A module has no processes, sockets or shared libraries, and so no ${name}. Turn off the library's option that needs it, or leave out that source.`;
}

/** @type {[RegExp, (name: string) => string | undefined][]} */
const ADVICE = [
  [
    /'(\S+)' file not found/,
    (name) =>
      lackOf(name) ??
      'Give its folder after "--" with -I. If the library generates it, run its configuration first.',
  ],
  [/undeclared function '(\w+)'/, lackOf],
  [
    /cannot use '(\w+)' with exceptions disabled|undefined symbol: __cxa_(?:throw|allocate_exception)/,
    () => "This toolchain's C++ library has no exceptions. Build with --compiler emcc.",
  ],
  [
    /undefined symbol: (emscripten_longjmp|__resumeException|__cxa_find_matching_catch)/,
    () =>
      "That was compiled to jump through Emscripten's glue. Build it with memseg's wasm/emscripten-toolchain.cmake.",
  ],
  [
    /undefined symbol: (\w+)$/,
    (name) =>
      lackOf(name) ??
      `Add the source or the archive that defines it. If JavaScript supplies it, add the note "extern ${name}".`,
  ],
  [
    /unable to find library -l(\S+)/,
    (name) =>
      `The system's own lib${name} is not for Wasm. Pass its sources, or an archive built for Wasm.`,
  ],
];

/** @param {string} error one line */
export function adviceFor(error) {
  for (const [pattern, advise] of ADVICE) {
    const found = pattern.exec(error);
    if (found) return advise(found[1]);
  }
}
