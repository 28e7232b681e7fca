// Runs a procedure by looping over its steps, for engines that forbid compiling code from text.
// Every operand has a place in an array of registers, which each call copies.

import { Constant, Expression, Procedure, resolve, Variable } from './procedure.js';

/** @import { Step } from './procedure.js' */

/**
 * A step whose operands are the numbers of registers.
 * @typedef {object} Instruction
 * @property {Function | null} operation null if it is in the register `callee`
 * @property {number} callee
 * @property {number[]} from
 * @property {number} count of those
 * @property {number} a and the next two are the first of them, which are quicker to reach so
 * @property {number} b
 * @property {number} c
 * @property {number} into
 * @property {number} unless or -1
 * @property {unknown} absent
 * @property {Function} guard
 * @property {boolean} awaits
 */

/** The registers that every procedure has. A result that nothing uses goes to the first. */
const [UNUSED, CALL, COUNT, SITE, TARGET, FIRST_PARAMETER] = [0, 1, 2, 3, 4, 5];

/**
 * Up to seven operands are spelt out, since a spread costs as much as the rest of a short call.
 * @type {(instruction: Instruction, r: any[]) => unknown}
 */
function perform({ operation, callee, count, a, b, c, from: o }, r) {
  const f = operation ?? r[callee];
  // biome-ignore format: a table
  switch (count) {
    case 1: return f(r[a]);
    case 2: return f(r[a], r[b]);
    case 3: return f(r[a], r[b], r[c]);
    case 4: return f(r[a], r[b], r[c], r[o[3]]);
    case 5: return f(r[a], r[b], r[c], r[o[3]], r[o[4]]);
    case 6: return f(r[a], r[b], r[c], r[o[3]], r[o[4]], r[o[5]]);
    case 7: return f(r[a], r[b], r[c], r[o[3]], r[o[4]], r[o[5]], r[o[6]]);
    default: return performLong(f, o, r);
  }
}

/** @type {(f: Function, from: number[], registers: any[]) => unknown} */
const performLong = (f, from, registers) => f(...from.map((i) => registers[i]));

/**
 * Performs the instructions from `start`, up to the first that awaits. Returns the index of that
 * one, or else the number of instructions.
 * @type {(instructions: Instruction[], registers: any[], start: number) => number}
 */
function performAll(instructions, registers, start) {
  for (let i = start; i < instructions.length; i++) {
    const it = instructions[i];
    if (it.awaits) return i;
    if (it.unless >= 0 && registers[it.unless] === it.absent) continue;
    try {
      registers[it.into] = perform(it, registers);
    } catch (error) {
      it.guard(registers[CALL], error);
    }
  }
  return instructions.length;
}

class Assembler {
  /** The first value of each register. @type {unknown[]} */
  registers = [];
  /** @type {Map<unknown, number>} */
  #numbers = new Map();

  /** @param {Procedure} procedure */
  constructor({ call, argumentCount, site, target, parameters }) {
    for (const it of [new Variable(''), call, argumentCount, site, target, ...parameters])
      this.registerOf(it, []);
  }

  /**
   * An Expression gets a register of its own, and the instruction that fills it.
   * @type {(given: unknown, before: Instruction[]) => number}
   */
  registerOf(given, before) {
    let operand = resolve(given);
    if (operand instanceof Expression) {
      const into = new Variable('');
      before.push(...this.assemble({ ...operand, into }));
      operand = into;
    }
    const known = this.#numbers.get(operand);
    if (known !== undefined) return known;
    if (operand instanceof Variable) this.#numbers.set(operand, this.registers.length);
    return this.registers.push(firstValueOf(operand)) - 1;
  }

  /** @type {(step: Step) => Instruction[]} */
  assemble({ operation, operands, into, unless, guard, awaits }) {
    /** @type {Instruction[]} */
    const all = [];
    const isVariable = operation instanceof Variable;
    // Drop omitted trailing operands, which would only make the call slower.
    const given = operands.slice(0, operands.findLastIndex((it) => resolve(it) !== undefined) + 1);
    const from = given.map((it) => this.registerOf(it, all));
    const [a = UNUSED, b = UNUSED, c = UNUSED] = from;
    const instruction = {
      operation: isVariable ? null : /** @type {Function} */ (firstValueOf(operation)),
      callee: isVariable ? this.registerOf(operation, all) : UNUSED,
      from,
      count: from.length,
      a,
      b,
      c,
      into: into ? this.registerOf(into, all) : UNUSED,
      unless: unless ? this.registerOf(unless[0], all) : -1,
      absent: unless?.[1],
      guard: guard ?? rethrow,
      awaits: awaits === true,
    };
    return [...all, instruction];
  }
}

/** @param {unknown} operand */
function firstValueOf(operand) {
  if (operand instanceof Variable) return operand.initial;
  if (operand instanceof Constant) return operand.valueOf();
  return operand instanceof Procedure ? run(operand) : operand;
}

/** @type {(call: unknown, error: unknown) => never} */
function rethrow(_, error) {
  throw error;
}

/** @type {(procedure: Procedure) => import('../calls/target.js').Factory} */
export function run(procedure) {
  const { parameters, onError, end } = procedure;
  const assembler = new Assembler(procedure);
  const setUp = procedure.setUp.flatMap((step) => assembler.assemble(step));
  const [begin] = assembler.assemble(procedure.begin);
  const steps = procedure.steps.flatMap((step) => assembler.assemble(step));
  const returned = assembler.registerOf(procedure.returned, steps);
  const cleanup = procedure.cleanup.flatMap((step) => assembler.assemble(step));

  return (site, target) => {
    const first = [...assembler.registers];
    first[SITE] = site;
    first[TARGET] = target;
    performAll(setUp, first, 0);
    /** @param {unknown[]} values */
    function start(values) {
      const registers = first.slice();
      registers[COUNT] = values.length;
      for (let i = 0; i < parameters.length; i++) registers[FIRST_PARAMETER + i] = values[i];
      registers[CALL] = perform(begin, registers);
      return registers;
    }
    if (procedure.isAsync) {
      return async (...values) => {
        const registers = start(values);
        try {
          let i = performAll(steps, registers, 0);
          for (; i < steps.length; i = performAll(steps, registers, i + 1)) {
            try {
              registers[steps[i].into] = await perform(steps[i], registers);
            } catch (error) {
              steps[i].guard(registers[CALL], error);
            }
          }
          return registers[returned];
        } catch (error) {
          return onError(registers[CALL], error);
        } finally {
          performAll(cleanup, registers, 0);
          end(registers[CALL]);
        }
      };
    }
    return (...values) => {
      const registers = start(values);
      try {
        performAll(steps, registers, 0);
        return registers[returned];
      } catch (error) {
        return onError(registers[CALL], error);
      } finally {
        if (cleanup.length > 0) performAll(cleanup, registers, 0);
        end(registers[CALL]);
      }
    };
  };
}
