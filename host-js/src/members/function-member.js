// c.function as a member. A plain function lives as long as its struct: until the struct's arena is
// freed, or for the call that is given the struct as an object.

import { badMember } from '../base/checks.js';
import { fail, located } from '../base/errors.js';
import { isAddress } from '../base/pointers.js';
import { CallbackSite, openDeferred } from '../callbacks/site.js';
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
/** @import { Segment } from '../memory/segment.js' */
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
  /**
   * The key is the function that is called or, for a struct in an arena, the instance.
   * @type {WeakMap<Site | Instance, { index?: number, name?: string, site: CallbackSite }[]>}
   */
  const made = new WeakMap();
  /** @type {(instance: Instance, name?: string, caller?: Site, index?: number) => CallbackSite} */
  function siteFor(instance, name, caller, index = 0) {
    const sites = made.get(caller ?? instance) ?? [];
    const known = sites.find((it) => it.index === index && it.name === name);
    if (known) return known.site;
    const of = caller ? ` of ${caller.labelOf(index)}` : '';
    const site = new CallbackSite(instance, `the callback in ${memberLabel(name)}${of}`, type);
    made.set(caller ?? instance, [...sites, { index, name, site }]);
    return site;
  }
  /** @type {(struct: Segment, name: string | undefined, handler: Function) => { address: number }} */
  function openInArena({ _life: { home } }, name, handler) {
    const { owner } = home;
    if (!owner?.defer)
      fail(
        'argument',
        `nothing would own a function in ${memberLabel(name)}; assign it a Callback`,
      );
    const site = siteFor(pointedInto(home.store), name);
    return openDeferred(site, /** @type {Required<typeof owner>} */ (owner), handler, null);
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
      const lender = lenderOf(struct);
      if (!lender) return openInArena(struct, name, handler.bind(parent));
      const { call, index } = lender;
      const argument = new Argument(call, index, handler, MEMBER);
      const site = siteFor(call.site.instance, name, call.site, index);
      argument.address = call.lend(site.open(handler.bind(parent), null), argument).address;
      return argument;
    },
    store: (struct, offset, { address }) => struct.setU32(offset, address >>> 0),
  });
}
