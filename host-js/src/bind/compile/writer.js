// The source of one compiled function while it is being written, and the pieces that the templates
// of several kinds share.
//
// Text that a declaration brings enters the source only through `quote`. Everything else that is
// written is a number, a name of ours, or a path to a value of the declaration.

import { cellOf, outputOf } from '../outputs.js';
import { StructWriter } from './struct-writer.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Stage } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */

/**
 * A kind's steps, as source. `guard` comes before every stage: it runs none of the caller's code,
 * and hands any argument that the rest cannot take over to the interpreter, with the whole call.
 * `raw` is what Wasm is given, if that is not the slot's own variable.
 * @typedef {Partial<Record<Stage | 'guard' | 'raw' | 'discard', string | false | undefined>>} Lines
 */

/**
 * An Output, as functions from expressions to an expression.
 * @typedef {object} OutputSource
 * @property {(raw: string) => string} fromWasm
 * @property {(address: string) => string} load
 * @property {((address: string, count: string, within?: string, values?: string) => string) | undefined} follow
 */

/**
 * How to write one kind out.
 * @typedef {object} Template
 * @property {(slot: Slot, code: Writer) => Lines} [parameter]
 * @property {(slot: Slot, code: Writer) => Lines | undefined} [items] a quicker way for a list of them
 * @property {(slot: Slot, code: Writer, rider: any, path: string) => Lines} [rider] of a rider, which
 *   `path` is an expression for
 * @property {(slot: Slot, code: Writer) => Partial<OutputSource>} [output] the kind's own Output is
 *   called for what this leaves out
 * @property {(slot: Slot, code: Writer) => string} [answer] a test of `answer`, a callback's result,
 *   which it passes only if C can be given it as it is
 */

export class Writer {
  /** Computed once for each bound function: by expression, its name. @type {Map<string, string>} */
  #constants = new Map();
  /** By name, its first value. @type {Map<string, string>} */
  #locals = new Map();
  /** By slot, what gives back that which the call took for it. @type {string[][]} */
  #releases = [];
  /** By slot, what Wasm is given if that is not its own variable. @type {string[]} */
  #raws = [];
  #templates;

  /**
   * @param {Signature} signature
   * @param {Map<unknown, Template>} templates
   */
  constructor(signature, templates) {
    this.signature = signature;
    this.#templates = templates;
    this.structs = new StructWriter(this);
    /** The parameters of the function, which are those that the caller gives. */
    this.given = signature.given.map(({ index }) => `value${index}`);
    /** The statement that leaves the call to the interpreter. */
    this.handOver = `return interpret(${this.given.join(', ')});`;
  }

  /** @param {Slot} slot */
  templateOf({ kind }) {
    return this.#templates.get(kind) ?? {};
  }

  /**
   * The lines of a parameter.
   * @param {Slot} slot
   */
  parameter(slot) {
    const lines = this.templateOf(slot).parameter?.(slot, this) ?? { guard: this.handOver };
    if (lines.raw) this.#raws[slot.index] = lines.raw;
    return lines;
  }

  /**
   * The lines of each of a slot's riders.
   * @param {Slot} slot
   */
  riders(slot) {
    return slot.riders.map((rider, i) => {
      const write = /** @type {Required<Template>} */ (this.#templates.get(rider.steps)).rider;
      return write(slot, this, rider, `slots[${slot.index}].riders[${i}]`);
    });
  }

  /**
   * What Wasm is given for a slot whose lines have been written.
   * @param {Slot} slot
   */
  rawOf(slot) {
    return this.#raws[slot.index] ?? this.namesOf(slot).raw;
  }

  /**
   * The name of a value that is computed once, when the function is made.
   * @param {string} expression
   */
  constant(expression) {
    const name = this.#constants.get(expression) ?? `constant${this.#constants.size}`;
    this.#constants.set(expression, name);
    return name;
  }

  /**
   * Declares a variable of the call, and gives its name.
   * @type {(name: string, first: string) => string}
   */
  local(name, first) {
    if (!this.given.includes(name)) this.#locals.set(name, first);
    return name;
  }

  /** Declares another variable of the call. */
  temporary() {
    return this.local(`temporary${this.#locals.size}`, '0');
  }

  /**
   * The variables that stand for the fields of a slot's Argument.
   * @param {Slot} slot
   */
  namesOf({ index }) {
    return {
      value: this.local(`value${index}`, '0'),
      raw: this.local(`raw${index}`, '0'),
      count: this.local(`count${index}`, '0'),
      size: this.local(`size${index}`, '0'),
      segment: this.local(`segment${index}`, 'null'),
    };
  }

  /**
   * An expression for a slot, which may be that of what an out-value points to.
   * @param {Slot} slot
   */
  pathOf(slot) {
    const { parameters, result } = this.signature;
    const path = `slots[${slot.index}]`;
    return slot === result || parameters.includes(slot) ? path : `pointeeOf(${path})`;
  }

  /** @type {(layout: Layout, value: string) => string} */
  accepts({ kind }, value) {
    return `${this.constant(`ON_STACK.${kind}.accepts`)}(${value})`;
  }

  /** @type {(slot: Slot, statement: string) => void} */
  onRelease({ index }, statement) {
    this.#releases[index] = [statement, ...(this.#releases[index] ?? [])];
  }

  /**
   * As Frame's `hold`, of the slot's segment if it has one.
   * @param {Slot} slot
   */
  hold(slot) {
    const { segment } = this.namesOf(slot);
    const held = this.local(`held${slot.index}`, 'null');
    const linked = this.local(`linked${slot.index}`, 'null');
    this.onRelease(
      slot,
      `if (${held} !== null) {
        if (${linked} !== null) ${linked}.giveBack();
        recovery.release(${held});
      }`,
    );
    return `if (${segment} !== null) {
      ${segment}._life.hold();
      ${held} = ${segment}._life;
      if (${held}.links !== null) ${linked} = ${held}.links.hold(${segment});
    }`;
  }

  /**
   * The variable that stands for an Argument's `loan`.
   * @param {Slot} slot
   */
  loan(slot) {
    const loan = this.local(`loan${slot.index}`, 'null');
    this.onRelease(slot, `if (${loan} !== null) ${loan}.giveBack();`);
    return loan;
  }

  /**
   * As Frame's `take`.
   * @type {(slot: Slot, size: string | number, alignment: number) => string}
   */
  take(slot, size, alignment) {
    const taken = this.local(`taken${slot.index}`, '0');
    this.onRelease(slot, `if (${taken} !== 0) scratch.giveBack(${taken}, ${size});`);
    return `${this.namesOf(slot).raw} = ${taken} = scratch.${slot.isKept ? 'allocate' : 'take'}(${size}, ${alignment});`;
  }

  /**
   * As `placingCell`.
   * @param {Slot} slot
   */
  placeCell(slot) {
    const { byteLength, alignment } = cellOf(slot);
    const { raw } = this.namesOf(slot);
    return `${this.take(slot, byteLength, alignment)}\n${this.structs.zero(raw, byteLength)}`;
  }

  /**
   * As Frame's `countBy`, of a slot's own rule or that of its items.
   * @param {Slot} slot
   * @param {'' | '.of'} [part]
   */
  countBy(slot, part = '') {
    const { count } = part ? slot.type.of : slot.type;
    if (typeof count !== 'function') return `${count}`;
    const values = this.signature.parameters.map((it) => this.namesOf(it).value);
    return `toCount(${this.constant(`${this.pathOf(slot)}.type${part}.count`)}(${values.join(', ')}))`;
  }

  /**
   * @param {Slot} slot
   * @param {import('../declaration.js').Output} output
   * @param {string} path an expression for that
   * @returns {OutputSource}
   */
  output(slot, output, path) {
    /** @type {(name: string) => (...parts: any[]) => string} */
    const calling =
      (name) =>
      (...parts) =>
        `${this.constant(`${this.constant(path)}.${name}`)}(${parts.join(', ')})`;
    const own = this.templateOf(slot).output?.(slot, this) ?? {};
    return {
      fromWasm: own.fromWasm ?? calling('fromWasm'),
      load: own.load ?? calling('load'),
      follow: output.follow && (own.follow ?? calling('follow')),
    };
  }

  /**
   * As `receivingSteps`.
   * @type {(slot: Slot, receive: (output: OutputSource) => string) => Lines}
   */
  receive(slot, receive) {
    const path = this.pathOf(slot);
    const own = outputOf(slot, this.signature);
    const output = this.output(slot, own, `outputOf(${path}, site)`);
    const { value } = this.namesOf(slot);
    const parent = this.signature.parameters[slot.type.within];
    const within = parent ? this.namesOf(parent).value : 'undefined';
    if (!output.follow) return { collect: `${value} = ${receive(output)};` };
    const pointee = this.local(`pointee${slot.index}`, '0');
    const free = () => this.constant(`findFunction(instance, ${path}.type.free)`);
    return {
      collect: `${value} = ${receive(output)};`,
      follow: `${pointee} = ${value};
        ${value} = null;
        if (${pointee} !== 0) ${value} = ${output.follow(pointee, this.countBy(slot), within)};`,
      discard: own.discard && `${this.constant(`outputOf(${path}, site)`)}.discard(${value});`,
      free:
        slot.type.free !== undefined &&
        `if (${pointee} !== 0) recovery.protect(${free()}, ${pointee});`,
    };
  }

  /** What declares the constants. Call these three last. */
  writeConstants() {
    return [...this.#constants]
      .map(([expression, name]) => `const ${name} = ${expression};`)
      .join('\n');
  }

  writeLocals() {
    return [...this.#locals].map(([name, first]) => `let ${name} = ${first};`).join('\n');
  }

  /** As Frame's `release`. */
  writeReleases() {
    const { result, parameters } = this.signature;
    const slots = [result, ...parameters].reverse();
    return slots.flatMap(({ index }) => this.#releases[index] ?? []).join('\n');
  }
}
