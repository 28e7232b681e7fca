// Emscripten ends a program by throwing. If the main thread hears of the exit while it is cleaning up
// after another thread, nothing catches that, and a test that has passed ends with status 1.
Module.onExit = (status) => process.exit(status);
