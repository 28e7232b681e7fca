// A call of bindAsync: the interpreter's stages, with a wait for its turn and one for C between them.

import { fail } from '../base/errors.js';
import { failArgumentCount, programsOf } from './interpret.js';

/** @import { Site } from './bind.js' */
/** @import { Argument } from './frame.js' */

/**
 * Checks again what may have changed while a call waited: a segment that a callback was lent may
 * have gone, and the members of a struct may have been assigned.
 * @param {Argument} argument
 */
function holdAgain(argument) {
  const { source, linked } = argument;
  if (source === null) return;
  if (source._life.owner === null) source._life.check();
  // A struct whose arena was retired meanwhile cannot have changed.
  if (source._life.links === null || !source.isAlive) return;
  argument.linked = source._life.links.hold(source, linked);
}

/**
 * @param {Site} site
 * @returns {(...values: any[]) => Promise<unknown>}
 */
export function asyncInterpreter(site) {
  const { name, given, parameters, binder, instance } = site;
  const { recovery, backend } = instance;
  const { queue } = binder;
  const newProgram = programsOf(
    site,
    parameters.map(({ index }) => [index, { start: holdAgain }]),
  );

  return async (...values) => {
    if (values.length !== given.length) failArgumentCount(site, values);
    if (queue.isWaiting)
      fail('busy', `${name} would wait for ever for the call that is waiting for it`);
    const earlier = recovery.pending.length;
    recovery.enter();
    const program = newProgram();
    if (!program.prepare(values)) {
      program.frame.release();
      throw recovery.takeFirst(earlier);
    }
    const errors = recovery.takeSince(earlier);
    const endTurn = await queue.turn();
    let answer;
    try {
      const stack = recovery.enter();
      const mark = backend.mark();
      recovery.beginAsync(errors);
      const starts = program.runUntilError(program.start);
      try {
        if (starts) program.returned(await queue.runWaiting(true, () => program.call(), []));
      } catch (error) {
        recovery.recover(error, stack, mark);
      }
      recovery.endAsync();
      if (starts) answer = program.collect();
      program.frame.release();
    } finally {
      endTurn();
    }
    if (recovery.pending.length > 0) throw program.failure(answer, 0);
    return answer;
  };
}
