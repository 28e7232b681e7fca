// c.function as a member. A plain function lives for the call that is given its struct as an object.

import { badMember } from '../base/checks.js';
import { fail, located } from '../base/errors.js';
import { isAddress } from '../base/pointers.js';
import { CallbackSite } from '../callbacks/site.js';
import { Argument } from '../calls/call.js';
import { MEMBER } from '../calls/flags.js';
import { callBeingRead } from '../calls/layouts.js';
import { lentMemberAt } from '../calls/lent-members.js';
import { addressIn } from '../calls/pointers.js';
import { callbackOf } from '../memory/recognise.js';
import { canCallAs, functionAt, printType } from '../module/functions.js';
import { pointedInto } from '../module/instance.js';
import { isWasmFunction } from '../module/wasm.js';
import { lenderOf, memberLabel, pointerLeaf } from './pointers.js';

/** @import { CallbackType } from '../callbacks/site.js' */
/** @import { Site } from '../calls/call.js' */
/** @import { Instance } from '../module/instance.js' */

/**
 * The function pointer of a Callback or an address, which must be of the member's type.
 * @type {(instance: Instance, wasm: string, value: any) => number}
 */
function checkedAddress(instance, wasm, value) {
  const callback = callbackOf(value);
  const address = callback ? addressIn(instance.store, callback) : value;
  const found = callback || address === 0 ? undefined : functionAt(instance, address);
  const isOther = callback
    ? callback._callee.wasm !== wasm
    : !!found && isWasmFunction(found) && !canCallAs(found, wasm);
  return isOther
    ? fail('argument', `it must be a function of the type ${printType(wasm)}`)
    : address;
}

/**
 * @param {string} wasm
 * @param {CallbackType['factory']} factory
 * @param {unknown} fallback
 * @param {CallbackType['waited']} [waited]
 */
export function functionMember(wasm, factory, fallback, waited) {
  const type = { wasm, factory, fallback, waited };
  /** By the function that is called. @type {WeakMap<Site, { index: number, name?: string, site: CallbackSite }[]>} */
  const made = new WeakMap();
  /** @type {(caller: Site, index: number, name?: string) => CallbackSite} */
  function siteFor(caller, index, name) {
    const sites = made.get(caller) ?? [];
    const known = sites.find((it) => it.index === index && it.name === name);
    if (known) return known.site;
    const label = `the callback in ${memberLabel(name)} of ${caller.labelOf(index)}`;
    const site = new CallbackSite(caller.instance, label, type);
    made.set(caller, [...sites, { index, name, site }]);
    return site;
  }
  return pointerLeaf('function', {
    name: printType(wasm),
    get(struct, offset) {
      const [address, call] = [struct.getU32(offset), callBeingRead()];
      return address === 0
        ? null
        : ((call && lentMemberAt(call, address, 0, true)?.value) ?? address);
    },
    check(home, value, name, parent) {
      if (typeof value === 'function') return { name, handler: value, parent };
      if (value !== null && !isAddress(value) && !callbackOf(value))
        badMember(name, 'a function, a Callback, an address or null', value);
      try {
        return { address: checkedAddress(pointedInto(home), wasm, value ?? 0) };
      } catch (error) {
        throw located(error, memberLabel(name));
      }
    },
    prepare(struct, checked) {
      const { name, handler, parent } = checked;
      if (!handler) return checked;
      const { call, index } =
        lenderOf(struct) ??
        fail(
          'argument',
          `nothing would own a function in ${memberLabel(name)}; assign it a Callback`,
        );
      const argument = new Argument(call, index, handler, MEMBER);
      const site = siteFor(call.site, index, name);
      argument.address = call.lend(site.open(handler.bind(parent), null), argument).address;
      return argument;
    },
    store: (struct, offset, { address }) => struct.setU32(offset, address >>> 0),
  });
}
