// Checks a value before it is written to memory, either as a named member or by itself. Layouts use
// these checks, and so do the printed writers of structs.

import { RECORD_LAYOUT } from '../base/brands.js';
import { badMember } from '../base/checks.js';
import { fromWasm, isAddress } from '../base/pointers.js';
import { callbackOf, segmentOf } from '../memory/recognise.js';

/** @type {(kind: string, value: unknown, name?: string) => never} */
export function refuseMember(kind, value, name) {
  const number = `a ${/[iu]64/.test(kind) ? 'bigint' : 'number'} that fits ${kind}`;
  badMember(name, kind === 'struct' ? 'an object' : kind === 'bool' ? 'a boolean' : number, value);
}

/** @type {(home: import('../memory/store.js').Store, value: any, name?: string) => number} */
export function addressForMember(home, value, name) {
  if (value === null || isAddress(value)) return fromWasm(value);
  const target = callbackOf(value) ?? segmentOf(value);
  if (!target?._life.store.memory || (home.memory && home !== target._life.store)) {
    badMember(name, 'an address, null, or a native segment or callback of the same runtime', value);
  }
  target._life.check();
  return target._address;
}

/**
 * Checks the value of a sequence, which may be a record, and returns its items.
 * @type {(value: any, count: number, name?: string) => ArrayLike<unknown>}
 */
export function sequenceMember(value, count, name) {
  if (value?.length !== count) badMember(name, `an array of ${count}`, value);
  return value[RECORD_LAYOUT] ? [...value] : value;
}
