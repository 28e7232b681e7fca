// Structs and unions by value. C passes one that holds a single scalar as that scalar, and any
// other as the address of a copy.

import { fail } from '../../base/errors.js';
import { placeBuffer } from '../../calls/buffers.js';
import { planStruct, resultReader, storePlanned } from '../../calls/layouts.js';
import { returnMembers } from '../../calls/lent-members.js';
import { placeStruct, reinterpret, takeStruct, valueAt } from '../../calls/structs.js';
import { ANYWHERE } from '../declaration.js';
import { fixedRoom } from '../fixed-block.js';
import { load, Mover } from '../mover.js';
import { placeCell } from '../outputs.js';
import { Expression } from '../procedure.js';
import { isSimple } from '../shapes.js';
import { tracksArguments } from '../tracking.js';
import { fromStack, passingOf } from './scalar.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Kind } from '../declaration.js' */
/** @import { Code } from '../code.js' */
/** @import { Slot } from '../signature.js' */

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
  layout.byteLength > 0 && (name !== null || !layout._leaf?.bits);

/**
 * The one scalar that fills a layout, if there is one.
 * @type {(layout: Layout) => Layout | undefined}
 */
function onlyScalarOf(layout) {
  if (layout.array) return layout;
  if (layout._leaf?.stored) return layout._leaf.stored;
  if (layout._flexible) return undefined;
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
 * The only scalar of a struct, as Wasm passes it: the raw bytes, whatever byte order the member
 * declares.
 * @param {Layout} layout
 */
const stackScalarOf = (layout) => /** @type {Layout} */ (onlyScalarOf(layout)).withOrder('le');

/**
 * Passes C the address of a copy of the argument's value.
 * @type {(slot: Slot, code: Code, layout: Layout) => void}
 */
export function placeCopy(slot, code, layout) {
  const { _hasPointers } = layout;
  const [take, ...operands] = _hasPointers
    ? [planStruct, layout]
    : [takeStruct, new Mover(layout, 'write'), ...fixedRoom(code, layout)];
  const options = { name: `${slot.name}Arg` };
  slot.taken.set(code.emitAt(slot, 'read', take, [slot.value, ...operands], options));
  code.place(slot, 'place', _hasPointers ? placeBuffer : placeStruct);
  if (_hasPointers) placePlanned(slot, code, layout);
}

/** @type {(layout: Layout) => boolean} */
const mayHoldOutput = ({ kind, inner, members }) =>
  kind === 'buffer' ||
  kind === 'when' ||
  (kind === 'sequence'
    ? mayHoldOutput(/** @type {Layout} */ (inner))
    : members.some((it) => mayHoldOutput(it.layout)));

/**
 * Writes structs that have pointers, and copies back the arrays that C may write through those.
 * @type {(slot: Slot, code: Code, layout: Layout) => void}
 */
export function placePlanned(slot, code, layout) {
  code.use(slot, 'place', storePlanned);
  if (mayHoldOutput(layout)) code.emitAt(slot, 'collect', returnMembers, []);
}

/**
 * The reader for a struct that C returns. Its buffers are copies, unless it lives within a
 * parameter.
 * @type {(slot: Slot, code: Code) => unknown}
 */
function readerFor({ type, riders }, { signature }) {
  const read = new Mover(type, 'read');
  if (!mayHoldOutput(type) || signature.isCallback) return read;
  const parent = riders.find((it) => it.parent !== undefined)?.parent;
  return new Expression(resultReader, read, signature.parameters[parent ?? -1]?.value);
}

/** @type {(slot: Slot, code: Code, stage: 'read' | 'answer', value: unknown) => unknown} */
function toStack(slot, code, stage, value) {
  const movers = [new Mover(slot.type, 'write'), new Mover(stackScalarOf(slot.type), 'read')];
  return code.emitAt(slot, stage, reinterpret, [value, ...movers], { name: `${slot.name}Raw` });
}

/** @type {Kind} */
export const structKind = {
  name: 'struct',
  places: ANYWHERE,
  passing(type) {
    // C has no arrays by value, passes an empty struct as nothing at all, and leaves a flexible array behind.
    if (!type.members.some(isCounted) || type._flexible) return undefined;
    const only = onlyScalarOf(type);
    return only ? passingOf(only) : 'copy';
  },
  cell: (type) => type,
  placeResult: placeCell,
  parameter(slot, code) {
    const { type, passing, raw, name } = slot;
    if (passing !== 'copy' && !type._hasPointers)
      return raw.set(toStack(slot, code, 'read', slot.value));
    placeCopy(slot, code, type);
    // If the struct is a single pointer, place its target along with the copy, and then read the
    // pointer from the copy.
    if (passing !== 'copy')
      raw.set(load(code, `${name}Raw`, stackScalarOf(type), raw.target, 'fill'));
  },
  receive(slot, code, raw) {
    const { type, passing, name } = slot;
    const read = readerFor(slot, code);
    // Its buffers may be parts of an argument, or belong to a handle.
    if (type._hasPointers) tracksArguments(code, (kind) => kind.hasLifetime || kind.hasLength);
    if (passing === 'copy') {
      if (isSimple(type)) return load(code, name, type, raw);
      return code.emitAt(slot, 'collect', valueAt, [raw, read], { name });
    }
    const scalar = stackScalarOf(type);
    const operands = [fromStack(scalar, raw), new Mover(scalar, 'write'), read];
    return code.emitAt(slot, 'collect', reinterpret, operands, { name });
  },
  answer(slot, code, value, address) {
    if (slot.passing !== 'copy') return toStack(slot, code, 'answer', value);
    code.emit('answer', new Mover(slot.type, 'write'), [code.call, address, value]);
  },
};
