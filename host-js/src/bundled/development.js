// `memseg` in a bundler's development mode, where `attach` has debug mode. It still lacks the core's
// back end, so that nothing fails only in production.

import { debugging } from '../debug/debugger.js';
import { attachWith } from '../runtime/attach.js';

export * from '../index.js';

/** @type {typeof import('../index.js').attach} */
export const attach = (module, options) => attachWith({ debugging }, module, options);
