// A declaration, checked and lowered as the Wasm C ABI has it. Calls and callbacks share this.

import { badArgument, fail, SegmentError } from '../errors.js';
import { Layout } from '../layout/layout.js';
import { Param } from './param.js';

/** @import { Machine } from '../machine.js' */

/**
 * One parameter or result.
 * @typedef {object} Slot
 * @property {any} type a Layout or a Param
 * @property {number} index in the declared list; the result comes last
 * @property {string} label for messages
 * @property {number} position among JavaScript's arguments, or -1
 * @property {Layout | undefined} scalar what it is on the Wasm stack, unless it is an address
 * @property {boolean} indirect a value that is passed as the address of a copy
 */

/** @type {Record<string, string>} */
const LETTERS = { i64: 'j', u64: 'j', f32: 'f', f64: 'd' };

/**
 * The scalar that a type is passed as. C passes a struct that holds just one as that scalar.
 * @type {(type: any) => Layout | undefined}
 */
function scalarOf(type) {
  if (type.array) return type;
  const only =
    type.kind === 'sequence' ? type.inner : type.members?.length === 1 && type.members[0].layout;
  return only?.byteLength === type.byteLength ? scalarOf(only) : undefined;
}

/**
 * Says which function and parameter one of our errors is about.
 * @type {(error: unknown, slot: { label: string }) => unknown}
 */
export const located = (error, { label }) =>
  error instanceof SegmentError
    ? new SegmentError(error.code, label + error.message.slice(error.code.length), { cause: error })
    : error;

/**
 * @param {Machine} machine
 * @param {string} name
 * @param {readonly any[]} types
 * @param {any} resultType
 * @param {RegExp} badParameter the kinds that cannot be one here
 * @param {RegExp} badResult
 */
export function lower(machine, name, types, resultType, badParameter, badResult) {
  if (!Array.isArray(types)) badArgument(`the parameters of ${name}`, 'an array', types);
  let arity = 0;
  /** @type {Slot[]} */
  const slots = [...types, resultType].map((type, index) => {
    const isResult = index === types.length;
    const label = `${isResult ? 'the result' : `parameter ${index}`} of ${name}`;
    if (!(type instanceof Layout || type instanceof Param)) badArgument(label, 'a type of c', type);
    const { kind, of, source = -1, reads, free, counted } = /** @type {Param} */ (type);
    const refused = /^(padding|sequence)/.test(kind) || !type.byteLength || (free && !isResult);
    if (refused || (isResult ? badResult : badParameter).test(kind)) {
      fail('argument', `${label} cannot be this ${kind}`);
    }
    if (source >= 0 && !/^(buffer|string|segment)/.test(types[source]?.kind)) {
      fail('argument', `${label} measures parameter ${source}, which has no length`);
    }
    if (counted && !/^[iu]\d/.test(resultType?.kind))
      fail('argument', `${label} needs an integer result`);
    if (/^(segment|arena)/.test(of?.kind ?? kind) && !machine.core) {
      fail('unsupported', `${label} needs a module that is linked with memseg`);
    }
    const scalar = scalarOf(kind === 'length' ? of : type);
    const isGiven = !isResult && source < 0 && (kind !== 'value' || reads);
    const indirect = !scalar && /^(struct|union|segment|arena)/.test(kind);
    return { type, index, label, position: isGiven ? arity++ : -1, scalar, indirect };
  });
  const letters = slots.map(({ scalar }) => LETTERS[scalar?.kind ?? ''] ?? 'i');
  const letter = letters.pop();
  const result = /** @type {Slot} */ (slots.pop());
  // An indirect result is written through an extra first parameter.
  const head = result.indirect ? 'vi' : resultType.kind === 'void' ? 'v' : letter;
  return { slots, result, arity, signature: head + letters.join('') };
}
