// The entry point of Node, Deno and Bun.

import * as attaching from '../runtime/attach.js';
import * as loading from '../runtime/load.js';
import * as threads from '../runtime/threads.js';
import { compiling } from './defaults.js';

export * from '../index.js';

/** @type {typeof attaching.attach} */
export const attach = (module, options) => attaching.attach(module, compiling(options));

/** @type {typeof loading.load} */
export const load = (source, options) => loading.load(source, compiling(options));

/** @type {typeof threads.loadShared} */
export const loadShared = (source, options) => threads.loadShared(source, compiling(options));

/** @type {typeof threads.joinRuntime} */
export const joinRuntime = (ticket, options) => threads.joinRuntime(ticket, compiling(options));
