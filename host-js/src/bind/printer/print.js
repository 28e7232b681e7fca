// Writes a procedure as JavaScript: for the command, and at run time where that is allowed.

import { Mover } from '../mover.js';
import { Expression, listOf, Named, Procedure, resolve, Variable } from '../procedure.js';
import { printMover } from './print-struct.js';
import { indented, isIdentifier, literalOf, Names } from './text.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Step } from '../procedure.js' */

/**
 * The scope around the printed code. It records everything that the code uses.
 * @typedef {object} Scope
 * @property {(value: unknown) => string} refer gives the source for an operation or another object
 * @property {(named: Named) => string} flags gives the source for a named number
 * @property {(wanted: string, rest: string) => string} define declares a function, unless it has one
 *   with the same parameters and body, and gives its name
 * @property {(layout: Layout) => string | undefined} identify gives the source by which a record of
 *   the layout is recognised
 * @property {(name: string) => boolean} has whether a variable of that name could hide something
 */

const ARGUMENT_COUNT = /* @__PURE__ */ new Variable('');

/** @type {(procedure: Procedure) => Step[]} */
const beginningOf = ({ state, begin, site, parameters, isCallback, call }) => [
  { operation: state, operands: [site], into: call },
  { operation: begin, operands: isCallback ? [call] : [call, ARGUMENT_COUNT, parameters.length] },
];

/** @type {(operand: unknown, found?: Set<Variable>) => Set<Variable>} */
function variablesIn(given, found = new Set()) {
  const operand = resolve(given);
  if (operand instanceof Variable) found.add(operand);
  if (operand instanceof Expression) for (const it of operand.operands) variablesIn(it, found);
  return found;
}

/**
 * The variables that must be declared up front: those whose step may be skipped, may fail or comes
 * after a use, and those that are used after the `try`.
 * @param {Procedure} procedure
 */
function variablesToDeclare({ steps, returned, cleanup, isCallback }) {
  const used = isCallback ? new Set() : variablesIn(returned);
  for (const it of cleanup.flatMap(({ operands }) => operands)) variablesIn(it, used);
  return steps.flatMap(({ operands, into, unless, guard }) => {
    for (const it of operands) variablesIn(it, used);
    return into && (unless || guard || used.has(into)) ? [into] : [];
  });
}

class Printer {
  /** @type {Map<unknown, string>} */
  #names = new Map();
  /** What comes before the function, and is computed once. @type {string[]} */
  #setUp = [];

  /**
   * @param {Procedure} procedure
   * @param {Scope} scope
   */
  constructor(procedure, scope) {
    this.procedure = procedure;
    this.scope = scope;
    this.free = new Names(scope.has);
    this.#names.set(ARGUMENT_COUNT, 'arguments.length');
    // C's names are claimed first, so that ours are renamed if they clash.
    this.parameters = procedure.parameters.map((it) => this.operand(it));
    this.error = this.free.claim('error');
    this.declared = variablesToDeclare(procedure);
  }

  /** @type {(given: unknown) => string} */
  operand(given) {
    const operand = resolve(given);
    if (typeof operand !== 'symbol' && Object(operand) !== operand) return literalOf(operand);
    if (operand instanceof Expression) {
      const isList = operand.operation === listOf;
      return isList ? `[${this.#list(operand.operands)}]` : this.#apply(operand);
    }
    if (operand instanceof Named) {
      return this.scope.flags(operand);
    }
    const name = this.#names.get(operand) ?? this.#introduce(operand);
    this.#names.set(operand, name);
    return name;
  }

  /** @param {unknown} operand */
  #introduce(operand) {
    const { scope } = this;
    if (operand instanceof Variable) return this.free.claim(operand.name);
    if (operand instanceof Mover) return printMover(operand.layout, operand.job, scope);
    if (operand instanceof Procedure) return print(operand, scope);
    const source = scope.refer(operand);
    if (isIdentifier(source)) return source;
    // Otherwise each call would make a function such as a size rule anew.
    const name = this.free.claim('given');
    this.#setUp.push(`const ${name} = ${source};`);
    return name;
  }

  /** @param {unknown[]} operands */
  #list(operands) {
    const end = operands.findLastIndex((it) => resolve(it) !== undefined) + 1;
    return operands
      .slice(0, end)
      .map((it) => this.operand(it))
      .join(', ');
  }

  /** @param {{ operation: unknown, operands: unknown[] }} step */
  #apply({ operation, operands }) {
    return `${this.operand(operation)}(${this.#list(operands)})`;
  }

  /** @param {unknown} operation that is given the call and an error */
  #catching(operation) {
    return `${this.operand(operation)}(${this.operand(this.procedure.call)}, ${this.error});`;
  }

  /** @param {Step} step */
  #statement(step) {
    const { into, unless, guard, awaits } = step;
    let line = `${awaits ? 'await ' : ''}${this.#apply(step)};`;
    if (into)
      line = `${this.declared.includes(into) ? '' : 'const '}${this.operand(into)} = ${line}`;
    if (unless) line = `if (${this.operand(unless[0])} !== ${unless[1]}) ${line}`;
    return guard ? `try { ${line} } catch (${this.error}) { ${this.#catching(guard)} }` : line;
  }

  #body() {
    const { steps, returned, onError, cleanup, end, call, isCallback } = this.procedure;
    const first = beginningOf(this.procedure).map((it) => this.#statement(it));
    const firstValues = this.declared.map((it) => `${this.operand(it)} = ${literalOf(it.initial)}`);
    if (firstValues.length > 0) first.push(`let ${firstValues.join(', ')};`);
    const lines = steps.map((step) => this.#statement(step));
    const ending = [...cleanup, { operation: end, operands: [call] }].map((it) =>
      this.#statement(it),
    );
    const answer = resolve(returned) === undefined ? [] : [`return ${this.operand(returned)};`];
    const [catching, handling] = [`} catch (${this.error}) {`, this.#catching(onError)];
    // V8 inlines at most 920 bytes of bytecode into one function. Without a `finally`, a call is
    // small enough for more of its operations to be inlined.
    if (!isCallback)
      return [
        ...first,
        'try {',
        ...indented(lines),
        `${catching} ${handling} }`,
        ...ending,
        ...answer,
      ];
    const last = `${catching} return ${handling} } finally { ${ending.join(' ')} }`;
    // If the last step gives the result, that needs no variable.
    const step = steps[steps.length - 1];
    const { into, awaits } = step;
    if (into && into === resolve(returned) && !awaits && !this.declared.includes(into))
      lines.splice(-1, 1, `return ${this.#apply(step)};`);
    else lines.push(...answer);
    return [...first, 'try {', ...indented(lines), last];
  }

  /** @param {string[]} more parameters */
  factory(more) {
    const { site, target, setUp, isAsync, isCallback } = this.procedure;
    const name = isCallback ? 'callback' : this.procedure.name;
    for (const step of setUp) this.#setUp.push(this.#statement(step));
    const body = this.#body();
    const head = `${isAsync ? 'async ' : ''}function ${this.free.claim(name)}(${this.parameters.join(', ')}) {`;
    const given = [site, ...(this.#names.has(target) || more.length > 0 ? [target] : [])].map(
      (it) => this.operand(it),
    );
    given.push(...more);
    const lines = [head, ...indented(body), '}'].join('\n');
    if (this.#setUp.length === 0) return `(${given.join(', ')}) => ${lines}`;
    return [
      `(${given.join(', ')}) => {`,
      ...indented([...this.#setUp, `return ${lines};`]),
      '}',
    ].join('\n');
  }
}

/**
 * The source of a factory, which takes a site and a target and returns the procedure's function.
 * @type {(procedure: Procedure, scope: Scope, more?: string[]) => string} `more` names its further parameters
 */
export function print(procedure, scope, more = []) {
  // The first pass tells the scope about every name that the code uses, so that no variable in the
  // second pass can shadow one.
  new Printer(procedure, scope).factory(more);
  return new Printer(procedure, scope).factory(more);
}
