// Finding the export behind each function of a generated module.

import { checkTarget } from '../calls/target.js';
import { findFunction } from '../module/functions.js';

/** @typedef {(site: import('../calls/call.js').Site, isAsync: boolean, index: number) => Function} Find */

/** @type {(symbols: Record<string, string>) => Find} the export of each function whose name differs */
export const renamed =
  (symbols) =>
  ({ instance, name }) =>
    findFunction(instance, Object.hasOwn(symbols, name) ? symbols[name] : name);

/**
 * A module passes only those that it needs, and ships no code for the others.
 * @typedef {object} Needs
 * @property {Find} [find] if a function is renamed
 * @property {import('../calls/adapt.js').Observer} [resumable] if one is asynchronous
 * @property {typeof import('../calls/halves.js').halvesOf} [halvesOf] if one has a 64-bit integer
 */

/**
 * Also checks each function's Wasm type, for a module that the command has not seen.
 * @type {(types: string[], needs?: Needs) => Find} the Wasm type of each function, in their order
 */
export const ofTypes =
  (types, { find, resumable, halvesOf } = {}) =>
  (site, isAsync, index) => {
    const target = find?.(site, isAsync, index) ?? findFunction(site.instance, site.name);
    return checkTarget(site, target, types[index], isAsync ? resumable : undefined, halvesOf);
  };
