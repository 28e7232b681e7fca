// Finding the export behind each function of a generated module.

import { resumable } from '../calls/resumable.js';
import { checkTarget } from '../calls/target.js';
import { findFunction } from '../module/functions.js';

/** @typedef {(site: import('../calls/call.js').Site, isAsync: boolean) => Function} Find */

/** @type {(symbols: Record<string, string>) => Find} the export of each function whose name differs */
export const renamed =
  (symbols) =>
  ({ instance, name }) =>
    findFunction(instance, Object.hasOwn(symbols, name) ? symbols[name] : name);

/**
 * Also checks each function's Wasm type, for a module that the command has not seen.
 * @type {(types: Record<string, string>, find?: Find) => Find} the Wasm type of each function
 */
export const ofTypes =
  (types, find = renamed({})) =>
  (site, isAsync) =>
    checkTarget(site, find(site, isAsync), types[site.name], isAsync ? resumable : undefined);

/**
 * The same for a module with no asynchronous function, which then ships no code for one.
 * @type {typeof ofTypes}
 */
export const ofSyncTypes =
  (types, find = renamed({})) =>
  (site) =>
    checkTarget(site, find(site, false), types[site.name]);
