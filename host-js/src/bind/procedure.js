// What a signature is lowered to: a flat list of steps, each a call of one operation. The printer
// writes such a list as JavaScript, and the runner makes closures of it. Neither knows about kinds.

/** A parameter of the procedure, or the result of one step. */
export class Variable {
  /**
   * @param {string} name which the printer changes if it is taken
   * @param {unknown} [initial] its value until that step has run
   */
  constructor(name, initial = 0) {
    this.name = name;
    this.initial = initial;
  }
}

/** An operation that cannot fail, and so is applied where its value is used. */
export class Expression {
  /**
   * @param {Function} operation
   * @param {unknown[]} operands
   */
  constructor(operation, ...operands) {
    this.operation = operation;
    this.operands = operands;
  }
}

/** An operand that is decided after the steps that use it, such as the length of a later parameter. */
export class Alias {
  /** @param {unknown} target unless `set` gives another */
  constructor(target) {
    this.target = target;
  }

  /** @param {unknown} target */
  set(target) {
    this.target = target;
  }
}

/** @type {(operand: unknown) => unknown} */
export const resolve = (operand) => (operand instanceof Alias ? resolve(operand.target) : operand);

/** An operand that the printer spells out in a way of its own. The runner uses its value. */
export class Constant {
  /** @returns {unknown} */
  valueOf() {
    return undefined;
  }
}

/** A number that the command prints by name: RESULT, or flags such as `READS | WRITES`. */
export class Named extends Constant {
  /** @param {number} value */
  constructor(value) {
    super();
    this.value = value;
  }

  /** @override */
  valueOf() {
    return this.value;
  }
}

/**
 * @typedef {object} Step
 * @property {unknown} operation
 * @property {unknown[]} operands
 * @property {Variable} [into] what takes its result
 * @property {[operand: unknown, absent: 0 | null]} [unless] it is skipped if the operand is absent
 * @property {Function} [guard] is given the call and what the step throws, and the later steps then run
 * @property {boolean} [isSafe] whether it cannot throw
 * @property {boolean} [awaits]
 */

/** The operation of an Expression that is an array. @param {unknown[]} values */
export const listOf = (...values) => values;

/**
 * Represents a function of `site` and `target`, which runs `setUp` and returns a function that runs
 * the steps. As an operand, it stands for that returned function.
 */
export class Procedure {
  site = new Variable('site');
  target = new Variable('target');
  /** The state of one call, which `state` returns. */
  call = new Variable('call');
  /** @type {Variable[]} */
  parameters = [];
  /** @type {Step[]} */
  setUp = [];
  /** The first operation, which receives the site. @type {Function} */
  state = () => {};
  /**
   * The second operation. It receives the call and, unless this is a callback, the numbers of
   * arguments and of parameters.
   * @type {Function}
   */
  begin = () => {};
  /** @type {Step[]} */
  steps = [];
  /** @type {unknown} */
  returned = undefined;
  /**
   * Receives the call and a step's exception. In a callback, it returns the value for C or throws.
   * In a call, it saves the exception for `end` to throw, so a call needs no `finally`.
   * @type {Function}
   */
  onError = () => {};
  /**
   * The steps that run just before `end`, even after an exception. They never throw.
   * @type {Step[]}
   */
  cleanup = [];
  /** The last operation, which receives the call. @type {Function} */
  end = () => {};

  /** @param {{ name: string, isCallback?: boolean, isAsync?: boolean }} signature */
  constructor({ name, isCallback, isAsync }) {
    this.name = name;
    this.isCallback = isCallback;
    this.isAsync = isAsync;
  }
}
