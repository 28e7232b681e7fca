// c.id: a handle that C passes by value, as an integer or a struct.

import { badArgument, checkOptions } from '../../base/checks.js';
import { UNCLAIMED } from '../../calls/flags.js';
import { answerHandle } from '../../calls/handles.js';
import { borrowedId, idDestructor, idOf, idType, ownedId } from '../../calls/ids.js';
import { isInteger, refuseType } from '../../members/checks.js';
import { idMember } from '../../members/id-member.js';
import { checkLayout } from '../../memory/recognise.js';
import { ANYWHERE, checkFree, declare } from '../declaration.js';
import { lowerCall } from '../lower-call.js';
import { load } from '../mover.js';
import { placeCell } from '../outputs.js';
import { Alias, Expression, Named } from '../procedure.js';
import { isSimple } from '../shapes.js';
import { kindOf } from '../signature.js';
import { answerFlagsOf, lowerHandle, ownedHandle } from './handle.js';
import { abandonOnFailure, parentOperand } from './out-handle.js';
import { none } from './void.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Code } from '../code.js' */
/** @import { Kind } from '../declaration.js' */
/** @import { Slot } from '../signature.js' */
/** @import * as T from '../types.js' */

/** A copy of the slot, with the id's underlying layout as its type. @param {Slot} slot */
function plainSlotOf(slot) {
  const { id: type } = slot.type.details;
  return { ...slot, type, kind: /** @type {Kind} */ (kindOf(type)), riders: [] };
}

/** @type {(slot: Slot, code: Code) => unknown} */
const typeOf = ({ type: { details } }, code) =>
  code.once(`${details.name}Type`, idType, code.site, details.name);

/** @type {(slot: Slot, code: Code) => unknown} */
function destructorOf({ type: { details } }, code) {
  const { free, id } = details;
  if (typeof free !== 'string') return free ?? null;
  const { procedure } = lowerCall(free, [id], none, { names: ['id'] });
  return code.once('free', idDestructor, code.site, free, procedure);
}

/** @type {Kind} */
const idKind = {
  name: 'id',
  places: ANYWHERE,
  passing: ({ details: { id } }) => kindOf(id)?.passing(id),
  cell: ({ details }) => details.id,
  placeResult: placeCell,
  isBrief: ({ details }) => !details.isConsumed && !!details.id.array,
  isHandle: true,
  hasLifetime: true,
  mayBeWithin: true,
  owned: ownedHandle,
  member: ({ details }) => idMember(details.name, details.id),
  parameter(slot, code) {
    lowerHandle({ ...slot, raw: new Alias(0), taken: new Alias(0) }, code, typeOf(slot, code));
    const plain = { ...plainSlotOf(slot), value: new Alias(new Expression(idOf, slot.value)) };
    if (plain.type.array) slot.raw.set(plain.value);
    else plain.kind.parameter?.(plain, code);
  },
  receive(slot, code, raw) {
    const { name, passing, type } = slot;
    const { isOwned, isBorrowed, free } = type.details;
    const plain = { ...plainSlotOf(slot), name: `${name}Id` };
    const id =
      passing === 'copy'
        ? load(code, plain.name, plain.type, raw)
        : plain.kind.receive?.(plain, code, raw);
    const parent = parentOperand(type, code);
    const flags = new Named(!parent && !isBorrowed && free !== undefined ? UNCLAIMED : 0);
    const [make, how] = isOwned ? [ownedId, destructorOf(slot, code)] : [borrowedId, flags];
    if (isOwned && !code.signature.isCallback) abandonOnFailure(slot, code);
    const operands = [code.call, id, typeOf(slot, code), how, parent];
    return code.emit('collect', make, operands, { name, initial: null });
  },
  answer(slot, code, value, address) {
    code.emit('answer', answerHandle, [code.call, value, answerFlagsOf(slot), typeOf(slot, code)]);
    const plain = plainSlotOf(slot);
    return plain.kind.answer?.(plain, code, new Expression(idOf, value), address);
  },
};

/**
 * A handle that is an integer or a struct of numbers. No id is null, so zero is an ordinary one.
 * @template {string} const Name
 * @template {Layout} L
 * @param {Name} name
 * @param {L} layout
 * @param {{ free?: string | ((id: import('../../layout/types.js').ValueOf<L>) => unknown) }} [options]
 * @returns {T.IdType<Name, L>}
 */
export function id(name, layout, options = {}) {
  if (typeof name !== 'string' || !name) badArgument("an id's type", 'a name', name);
  checkOptions(options, { free: typeof options?.free });
  const { free } = options;
  if (free !== undefined) checkFree(free);
  if (!isInteger(layout) && !(checkLayout(layout).kind === 'struct' && isSimple(layout)))
    refuseType(layout, 'an integer, or a struct of numbers');
  return declare({ kind: idKind, details: { name, free, id: layout } });
}
