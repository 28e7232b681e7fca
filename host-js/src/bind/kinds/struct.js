// Structs and unions by value. C passes one that holds a single scalar as that scalar, and any
// other as the address of a copy.

import { fail } from '../../base/errors.js';
import { fromWasm } from '../../base/pointers.js';
import { Codec, codecFor } from '../codec.js';
import { ON_STACK } from '../on-stack.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { Kind, Output, Step } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */

/**
 * Layouts of types that C has said it passes by address. If one looks like a single scalar, the
 * type has a member that its description leaves out.
 * @type {WeakSet<Layout>}
 */
export const passedByAddress = /* @__PURE__ */ new WeakSet();

/**
 * C passes over members of no size, and bit-fields of no name.
 * @param {import('../../layout/types.js').Member} member
 */
const isCounted = ({ name, layout }) =>
  layout.byteLength > 0 && (name !== null || !layout._maker.bits);

/**
 * The one scalar that fills a layout, if there is one.
 * @type {(layout: Layout) => Layout | undefined}
 */
function onlyScalarOf(layout) {
  if (layout.array) return layout;
  if (layout._maker.stored) return layout._maker.stored;
  if (layout._maker.flexible) return undefined;
  const parts =
    layout.kind === 'sequence'
      ? [/** @type {Layout} */ (layout.inner)]
      : layout.members.filter(isCounted).map((member) => member.layout);
  const found = parts.length === 1 ? onlyScalarOf(parts[0]) : undefined;
  const isOne = layout.kind !== 'sequence' || layout.count === 1;
  const only = isOne && found?.byteLength === layout.byteLength ? found : undefined;
  if (only && passedByAddress.has(layout)) {
    fail(
      'argument',
      `C passes ${layout} by address, for a member that is not described; declare a c.in`,
    );
  }
  const last = layout.members.at(-1)?.layout;
  if (only && last?.kind === 'sequence' && last.count === 0) {
    fail(
      'argument',
      `C passes ${layout} as a scalar if it ends in an array of [0], and by address if in one of []; declare the scalar, or a c.in`,
    );
  }
  return only;
}

/**
 * A struct's one scalar as the Wasm stack has it: its bytes, whatever order the member declares.
 * @type {(slot: Slot, signature: Signature) => Codec}
 */
const stackCodecOf = ({ type }, { instance }) =>
  new Codec(/** @type {Layout} */ (onlyScalarOf(type)).withOrder('le'), instance.store);

/** @type {(slot: Slot, signature: Signature) => (value: unknown) => unknown} */
function toStack(slot, signature) {
  const codec = codecFor(slot.type, signature.instance.store);
  const onStack = stackCodecOf(slot, signature);
  return (value) => {
    const staging = codec.stage(value);
    const raw = onStack.unpack(staging.data, 0);
    staging.giveBack();
    return raw;
  };
}

/** @type {(slot: Slot, signature: Signature) => Output} */
function structOutput(slot, signature) {
  const codec = codecFor(slot.type, signature.instance.store);
  const load = (/** @type {number} */ address) => codec.load(fromWasm(address));
  if (slot.passing === 'copy') return { fromWasm: load, load };
  const onStack = stackCodecOf(slot, signature);
  const { narrow } = ON_STACK[onStack.layout.kind];
  return {
    fromWasm(raw) {
      const staging = onStack.stage(narrow(raw));
      const value = codec.unpack(staging.data, 0);
      staging.giveBack();
      return value;
    },
    load,
  };
}

/**
 * The steps that pass C the address of a copy of the argument's value.
 * @type {(layout: Layout, signature: Signature) => { read: Step, place: Step }}
 */
export function copyingSteps(layout, { instance: { store } }) {
  const codec = codecFor(layout, store);
  const { byteLength, alignment } = layout;
  return {
    read(argument) {
      argument.staging = codec.stage(argument.value);
    },
    place(argument, frame) {
      argument.raw = frame.take(argument, byteLength, alignment);
      argument.staging?.copyTo(store, argument.raw, byteLength);
    },
  };
}

/** @type {Kind} */
export const structKind = {
  name: 'struct',
  passing(type) {
    // C has no arrays by value, passes an empty struct as nothing at all, and leaves a flexible array behind.
    if (!type.members.some(isCounted) || type._maker.flexible) return undefined;
    const only = onlyScalarOf(type);
    return only ? ON_STACK[only.kind].passing : 'copy';
  },
  cell: (type) => type,
  codec: codecFor,
  parameter(slot, signature) {
    if (slot.passing === 'copy') return copyingSteps(slot.type, signature);
    if (slot.type._maker.Codec) {
      // What its pointer points to is placed with a copy, and the pointer is then read from that.
      const onStack = stackCodecOf(slot, signature);
      return {
        ...copyingSteps(slot.type, signature),
        fill(argument) {
          argument.raw = onStack.load(argument.raw);
        },
      };
    }
    const convert = toStack(slot, signature);
    return {
      read(argument) {
        argument.raw = convert(argument.value);
      },
    };
  },
  result: structOutput,
  callbackParameter: structOutput,
  callbackResult(slot, signature) {
    if (slot.passing !== 'copy') return { toWasm: toStack(slot, signature) };
    const codec = codecFor(slot.type, signature.instance.store);
    return { toWasm: (value, address) => codec.store(address, value) };
  },
};

/** @type {Template} */
export const structTemplate = {
  parameter: (slot, code) =>
    slot.passing === 'copy' ? code.structs.copy(slot, slot.type) : code.structs.toStack(slot),
  output({ type, passing }, code) {
    if (!code.structs.canWrite(type)) return {};
    const load = (/** @type {string} */ address) => code.structs.load(type, address);
    if (passing === 'copy') return { load, fromWasm: (raw) => load(`fromWasm(${raw})`) };
    return { load, fromWasm: code.structs.fromStack(type) };
  },
};
