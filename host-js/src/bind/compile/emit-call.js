// A bound call as straight-line JavaScript: the stages of ../interpret.js, with the frame in local
// variables.

import { returnedBy } from '../outputs.js';
import { STAGES_AFTER, stagesBefore } from '../signature.js';
import { quote } from './struct-writer.js';
import { TEMPLATES } from './templates.js';
import { Writer } from './writer.js';

/** @import { Signature, Slot } from '../signature.js' */
/** @import { Lines } from './writer.js' */

/** @type {(slot: Slot, code: Writer) => Lines} */
function resultLines(slot, code) {
  if (slot.passing === 'v') return {};
  const isCopy = slot.passing === 'copy';
  const raw = isCopy ? code.namesOf(slot).raw : 'returned';
  return {
    place: isCopy && code.placeCell(slot),
    ...code.receive(slot, (output) => `hasReturned ? ${output.fromWasm(raw)} : 0`),
  };
}

/**
 * The body of a function of `site`, `interpret` and the names in support.js, which returns the
 * bound function.
 * @param {Signature} signature
 * @param {boolean} maySuspend whether the target is no plain Wasm function
 */
export function emitCall(signature, maySuspend) {
  const { name, parameters, result } = signature;
  const code = new Writer(signature, TEMPLATES);
  const slots = [result, ...parameters];
  /** @type {[index: number, lines: Lines][]} */
  const lines = slots.map((slot) => [
    slot.index,
    slot === result ? resultLines(slot, code) : code.parameter(slot),
  ]);
  for (const slot of slots) for (const it of code.riders(slot)) lines.push([slot.index, it]);
  /** @type {(stages: (keyof Lines)[], wrap?: (source: string, index: number) => string) => string[]} */
  const sourcesOf = (stages, wrap = (source) => source) =>
    stages.flatMap((stage) =>
      lines.flatMap(([index, it]) => (it[stage] ? wrap(it[stage], index) : [])),
    );
  /** @type {(...parts: Parameters<typeof sourcesOf>) => string} */
  const write = (...parts) => sourcesOf(...parts).join('\n');

  // Constants are supplied before the guards, which test them as any other argument.
  const before = [
    ...stagesBefore(signature).filter((stage) => stage !== 'supply'),
    /** @type {const} */ ('start'),
  ];
  const raws = signature.passed.map((slot) => code.rawOf(slot));
  const outputs = returnedBy(signature).map((slot) => code.namesOf(slot).value);
  const body = `${write(['supply', 'guard'])}
    const earlier = pending.length;
    const stack = recovery.enter();
    const mark = backend.mark();
    let current = 0;
    let returned;
    let hasReturned = false;
    call: {
      try {
        ${write(before, (source, index) => `current = ${index};\n${source}`)}
      } catch (error) {
        pending.push(located(error, slots[current]));
        break call;
      }
      try {
        returned = target(${raws.join(', ')});
        hasReturned = true;
      } catch (error) {
        ${maySuspend ? `if (error instanceof Suspension) error.failCall(site, () => { ${code.writeReleases()} });` : ''}
        recovery.recover(error, stack, mark);
      }
      ${write(
        STAGES_AFTER,
        (source, index) => `try {
          ${source}
        } catch (error) {
          pending.push(located(error, slots[${index}]));
        }`,
      )}
    }
    ${code.writeReleases()}
    if (pending.length > earlier) {
      ${sourcesOf(['discard']).reverse().join('\n')}
      throw recovery.takeFirst(earlier);
    }
    return ${outputs.length > 1 ? `[${outputs.join(', ')}]` : (outputs[0] ?? 'undefined')};`;

  // As a method, the function has the name of its target in stack traces and profiles.
  return `const { instance, scratch, target } = site;
    const { store, recovery, backend } = instance;
    const { pending } = recovery;
    const slots = [...site.parameters, site.result];
    ${code.writeConstants()}
    return {
      ${quote(name)}(${code.given.join(', ')}) {
        if (arguments.length !== ${code.given.length}) return interpret(...arguments);
        ${code.writeLocals()}
        ${body}
      },
    }[${quote(name)}];`;
}
