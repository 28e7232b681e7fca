// `memseg/generated/1`: all that a module written by the command imports, besides `memseg/c`. It is for
// those modules alone. Programs have stored them, so no name may go: see docs/architecture.md.

export * from './bind/compile/support.js';
export { lightSegment, openLight } from './generated/light.js';
export { openBindings, startPlain } from './generated/open.js';
export { structAt } from './generated/structs.js';
export { attach } from './runtime/attach.js';
export { load } from './runtime/load.js';
export { loadShared } from './runtime/threads.js';
export { wasiImports } from './runtime/wasi.js';
