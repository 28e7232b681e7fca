// `memseg/generated/1`: all that a module written by the command imports, besides `memseg/c`. It is for
// those modules alone. Programs have stored them, so no name may go: see docs/architecture.md.

import { lightSegment, openLight } from './generated/light.js';
import { openBindings, startPlain } from './generated/open.js';
import { structAt } from './generated/structs.js';
import { attach } from './runtime/attach.js';
import { load } from './runtime/load.js';
import { loadShared } from './runtime/threads.js';
import { wasiImports } from './runtime/wasi.js';

export * from './bind/compile/support.js';
export { lightSegment, openLight } from './generated/light.js';
export { openBindings, startPlain } from './generated/open.js';
export { structAt } from './generated/structs.js';
export { attach } from './runtime/attach.js';
export { load } from './runtime/load.js';
export { loadShared } from './runtime/threads.js';
export { wasiImports } from './runtime/wasi.js';
