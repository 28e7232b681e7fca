// Runs a procedure without printing it, for engines that forbid compiling code from text. Every
// operand has a place in an array of registers, which each call copies.

import { applying, guarding, inTurn, skipping } from './actions.js';
import { Constant, Expression, Procedure, resolve, Variable } from './procedure.js';

/** @import { Factory } from '../calls/target.js' */
/** @import { Action } from './actions.js' */
/** @import { Step } from './procedure.js' */

/**
 * A step whose operands are the numbers of registers.
 * @typedef {object} Instruction
 * @property {Action} action if the step awaits, this leaves the promise in UNUSED
 * @property {number} into
 * @property {Function} [guard]
 * @property {boolean} [awaits]
 */

/** The registers that every procedure has. A result that nothing uses goes to the first. */
const UNUSED = 0;
const CALL = 1;
const SITE = 2;
const TARGET = 3;
const FIRST_PARAMETER = 4;

/** @type {(operation: Function, ...values: unknown[]) => unknown} */
const invoke = (operation, ...values) => operation(...values);

class Assembler {
  /** The value of each register when a call begins. @type {unknown[]} */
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
  #add({ operation, operands, into: variable, unless, guard, awaits }, list) {
    // Drop omitted trailing operands, which would only make the call slower.
    const given = operands.slice(0, operands.findLastIndex((it) => resolve(it) !== undefined) + 1);
    const from = given.map((it) => this.registerOf(it, list));
    const into = variable ? this.registerOf(variable, list) : UNUSED;
    const to = awaits ? UNUSED : into;
    const register = this.registerOf(operation, list);
    const known = this.registers[register];
    // An operation is not known yet if an earlier step gives it, as for a callback's handler.
    let action =
      typeof known === 'function'
        ? applying(known, to, from)
        : applying(invoke, to, [register, ...from]);
    if (unless) action = skipping(action, this.registerOf(unless[0], list), unless[1]);
    list.push({ action, into, guard, awaits });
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

/** @param {Instruction[]} list none of which awaits */
const actionOf = (list) =>
  inTurn(list.map(({ action, guard }) => (guard ? guarding(action, guard, CALL) : action)));

/** @type {(first: unknown[], call: unknown, values: unknown[], count: number) => any[]} */
function registersOf(first, call, values, count) {
  const registers = first.slice();
  registers[CALL] = call;
  for (let i = 0; i < count; i++) registers[FIRST_PARAMETER + i] = values[i];
  return registers;
}

/** @type {(procedure: Procedure) => Factory} */
export const run = (procedure) => (site, target) => {
  const { parameters, state, begin, onError, end } = procedure;
  const { length } = parameters;
  const assembler = new Assembler(procedure);
  const first = assembler.registers;
  first[SITE] = site;
  first[TARGET] = target;
  actionOf(assembler.assemble(procedure.setUp))(first);
  const steps = assembler.assemble(procedure.steps);
  const returned = assembler.registerOf(procedure.returned, steps);
  const cleanUp = actionOf(assembler.assemble(procedure.cleanup));

  if (procedure.isAsync) {
    return async (...values) => {
      const call = state(site);
      const registers = registersOf(first, call, values, length);
      begin(call, values.length, length);
      try {
        for (const { action, into, guard, awaits } of steps) {
          try {
            action(registers);
            if (awaits) registers[into] = await registers[UNUSED];
          } catch (error) {
            if (!guard) throw error;
            guard(call, error);
          }
        }
        return registers[returned];
      } catch (error) {
        return onError(call, error);
      } finally {
        cleanUp(registers);
        end(call);
      }
    };
  }
  const perform = actionOf(steps);
  // Calls could share this function, but would spoil its type feedback (bench: calls/callback).
  if (procedure.isCallback) {
    return (...values) => {
      const call = state(site);
      const registers = registersOf(first, call, values, length);
      begin(call);
      try {
        perform(registers);
        return registers[returned];
      } catch (error) {
        return onError(call, error);
      } finally {
        cleanUp(registers);
        end(call);
      }
    };
  }
  return (...values) => {
    const call = state(site);
    const registers = registersOf(first, call, values, length);
    begin(call, values.length, length);
    try {
      perform(registers);
    } catch (error) {
      onError(call, error);
    }
    cleanUp(registers);
    // V8 would inline a plain call of `end` here, and then find this too large to inline in turn.
    end.call(null, call);
    return registers[returned];
  };
};
