// Runs a procedure by looping over its steps, for engines that forbid compiling code from text.
// Every operand has a place in an array of registers, which each call copies.

import { Constant, Expression, Procedure, resolve, Variable } from './procedure.js';

/** @import { Step } from './procedure.js' */

/**
 * A step whose operands are the numbers of registers.
 * @typedef {object} Instruction
 * @property {number} operation
 * @property {number[]} from
 * @property {number} count of those
 * @property {number} a and the next three are the first of them, which are quicker to reach so
 * @property {number} b
 * @property {number} c
 * @property {number} d
 * @property {number} into
 * @property {number} unless or UNUSED
 * @property {unknown} absent
 * @property {Function | undefined} guard
 * @property {boolean} awaits
 * @property {Instruction | null} next
 */

/** The registers that every procedure has. A result that nothing uses goes to the first. */
const [UNUSED, CALL, SITE, TARGET, FIRST_PARAMETER] = [0, 1, 2, 3, 4];

/**
 * Performs a list of instructions. It stops after one that awaits, and returns that one.
 * @type {(it: Instruction | null, r: any[]) => Instruction | undefined}
 */
function perform(it, r) {
  for (; it !== null; it = it.next) {
    if (it.unless !== UNUSED && r[it.unless] === it.absent) continue;
    const { a, b, c, d, from: o } = it;
    const f = r[it.operation];
    let result;
    try {
      // A spread would cost as much as the rest of a short call.
      // biome-ignore format: a table
      switch (it.count) {
        case 1: result = f(r[a]); break;
        case 2: result = f(r[a], r[b]); break;
        case 3: result = f(r[a], r[b], r[c]); break;
        case 4: result = f(r[a], r[b], r[c], r[d]); break;
        case 5: result = f(r[a], r[b], r[c], r[d], r[o[4]]); break;
        case 6: result = f(r[a], r[b], r[c], r[d], r[o[4]], r[o[5]]); break;
        case 7: result = f(r[a], r[b], r[c], r[d], r[o[4]], r[o[5]], r[o[6]]); break;
        default: result = performLong(f, o, r);
      }
    } catch (error) {
      handle(it, r, error);
      continue;
    }
    r[it.into] = result;
    if (it.awaits === true) return it;
  }
}

/** @type {(f: Function, from: number[], registers: any[]) => unknown} */
const performLong = (f, from, registers) => f(...from.map((i) => registers[i]));

/** @type {(failed: Instruction, registers: any[], error: unknown) => void} */
function handle({ guard }, registers, error) {
  if (!guard) throw error;
  guard(registers[CALL], error);
}

class Assembler {
  /** The first value of each register. @type {unknown[]} */
  registers = [];
  /** @type {Map<unknown, number>} */
  #numbers = new Map();

  /** @param {Procedure} procedure */
  constructor({ call, site, target, parameters }) {
    for (const it of [new Variable(''), call, site, target, ...parameters]) this.registerOf(it, []);
  }

  /**
   * An Expression gets a register of its own, and the instruction that fills it.
   * @type {(given: unknown, list: Instruction[]) => number}
   */
  registerOf(given, list) {
    let operand = resolve(given);
    if (operand instanceof Expression) {
      const into = new Variable('');
      this.#add({ ...operand, into }, list);
      operand = into;
    }
    const known = this.#numbers.get(operand);
    if (known !== undefined) return known;
    if (operand instanceof Variable) this.#numbers.set(operand, this.registers.length);
    return this.registers.push(firstValueOf(operand)) - 1;
  }

  /** @type {(step: Step, list: Instruction[]) => void} */
  #add({ operation, operands, into, unless, guard, awaits }, list) {
    // Drop omitted trailing operands, which would only make the call slower.
    const given = operands.slice(0, operands.findLastIndex((it) => resolve(it) !== undefined) + 1);
    const from = given.map((it) => this.registerOf(it, list));
    const [a = UNUSED, b = UNUSED, c = UNUSED, d = UNUSED] = from;
    const instruction = {
      operation: this.registerOf(operation, list),
      from,
      count: from.length,
      a,
      b,
      c,
      d,
      into: into ? this.registerOf(into, list) : UNUSED,
      unless: unless ? this.registerOf(unless[0], list) : UNUSED,
      absent: unless?.[1],
      guard,
      awaits: awaits === true,
      next: null,
    };
    const last = list.at(-1);
    if (last) last.next = instruction;
    list.push(instruction);
  }

  /** @param {Step[]} steps */
  assemble(steps) {
    /** @type {Instruction[]} */
    const list = [];
    for (const step of steps) this.#add(step, list);
    return list;
  }
}

/** @param {unknown} operand */
function firstValueOf(operand) {
  if (operand instanceof Variable) return operand.initial;
  if (operand instanceof Constant) return operand.valueOf();
  return operand instanceof Procedure ? run(operand) : operand;
}

/** @type {(procedure: Procedure) => import('../calls/target.js').Factory} */
export function run(procedure) {
  const { parameters, state, begin, onError, end } = procedure;
  const assembler = new Assembler(procedure);
  const [setUp = null] = assembler.assemble(procedure.setUp);
  const all = assembler.assemble(procedure.steps);
  const returned = assembler.registerOf(procedure.returned, all);
  const [steps] = all;
  const [cleanup = null] = assembler.assemble(procedure.cleanup);
  const { length } = parameters;

  return (site, target) => {
    const first = [...assembler.registers];
    first[SITE] = site;
    first[TARGET] = target;
    perform(setUp, first);
    /** @param {unknown[]} values */
    function start(values) {
      const registers = first.slice();
      for (let i = 0; i < length; i++) registers[FIRST_PARAMETER + i] = values[i];
      registers[CALL] = state(site);
      begin(registers[CALL], values.length, length);
      return registers;
    }
    if (procedure.isAsync) {
      return async (...values) => {
        const registers = start(values);
        try {
          for (let it = perform(steps, registers); it; it = perform(it.next, registers)) {
            try {
              registers[it.into] = await registers[it.into];
            } catch (error) {
              // The later steps must see the variable's first value, and not the promise.
              registers[it.into] = first[it.into];
              handle(it, registers, error);
            }
          }
          return registers[returned];
        } catch (error) {
          return onError(registers[CALL], error);
        } finally {
          perform(cleanup, registers);
          end(registers[CALL]);
        }
      };
    }
    return (...values) => {
      const registers = start(values);
      try {
        perform(steps, registers);
        return registers[returned];
      } catch (error) {
        return onError(registers[CALL], error);
      } finally {
        if (cleanup !== null) perform(cleanup, registers);
        end(registers[CALL]);
      }
    };
  };
}
