// The functions that C leaves to JavaScript, by an `extern` note. Each is a callback that stays open.

import { checkFunction, checkOptions } from '../base/checks.js';
import { CallbackSite } from '../callbacks/site.js';
import { findFunction } from '../module/functions.js';
import { afterOpening } from './extended.js';

/** @import { CallbackType } from '../callbacks/site.js' */
/** @import { Opener } from './extended.js' */

/** @typedef {[wasm: string, CallbackType['factory'], fallback: unknown, CallbackType['waited']?]} Extern */

/** @type {(open: Opener, types: Record<string, Extern>) => Opener} one that takes the option `externs` */
export const withExterns = (open, types) => (description, source, options) => {
  const { externs = {}, ...others } = options ?? {};
  const names = Object.keys(types);
  for (const name of names) checkFunction(externs?.[name], `the option externs.${name}`);
  checkOptions(externs, Object.fromEntries(names.map((name) => [name, 'function'])));
  return afterOpening(open(description, source, others), (_, { instance }) => {
    for (const name of names) {
      const [wasm, factory, fallback, waited] = types[name];
      const type = { wasm, factory, fallback, waited };
      const site = new CallbackSite(instance, `the extern ${name}`, type);
      const { address } = site.open(externs[name].bind(externs), null);
      findFunction(instance, `memseg_supply_${name}`)(address);
    }
  });
};
