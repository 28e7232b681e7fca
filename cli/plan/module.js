// All that a generated module holds, from what was read and what the notes say.

import { SegmentError } from '../../host-js/src/base/errors.js';
import { lowerCall } from '../../host-js/src/bind/lower-call.js';
import { isIdentifier } from '../../host-js/src/bind/printer/text.js';
import { failAt } from '../failure.js';
import { documentationOf } from '../read/comments.js';
import { Catalog, isGroup } from './catalog.js';
import { make, Unbindable } from './declared.js';
import { declaredSizes, planFunctionPointer, planSignature } from './functions.js';
import { Names } from './names.js';
import { leftOut, needsGlue, symbolOf } from './selection.js';

/** @import { Place } from '../failure.js' */
/** @import { Note, Signature } from '../notes/parse.js' */
/** @import { CFunction, Reading } from '../read/header.js' */
/** @import { Value } from '../read/probes.js' */
/** @import { Declared } from './declared.js' */
/** @import { Name } from './names.js' */
/** @import { Context } from './signature.js' */

/**
 * @typedef {import('./functions.js').Planned & ReturnType<typeof lowerCall>
 *   & { name: string, symbol: string, doc: string, isAsync: boolean, from: CFunction }} FunctionEntry
 */

/** @type {(value: bigint) => number | bigint} */
const narrowed = (value) => (value >= -(2n ** 31n) && value < 2n ** 32n ? Number(value) : value);

export class Plan {
  names = new Names();
  /** @type {FunctionEntry[]} */
  functions = [];
  /** @type {{ name: Name, value: Value, doc: string }[]} */
  constants = [];
  /** @type {{ name: Name, values: [string, number | bigint][], doc: string }[]} */
  enums = [];
  /** @type {{ name: Name, declared: Declared, doc: string }[]} */
  callbacks = [];
  /** By name, why it is not bound. @type {Map<string, string>} */
  omitted;
  /** The names of the checks that the notes use. @type {Set<string>} */
  checks = new Set();
  /** The functions that must be exported only so that they can free. @type {Set<CFunction>} */
  frees = new Set();
  /** @type {Map<string, Value>} */
  #values = new Map();
  /** @type {{ place: Place, name: string, count: number }[]} */
  #calls = [];
  /** @type {Map<string, CFunction>} */
  #all;
  #typedefs;
  /** The notes on each function and each type of callback. @type {Map<string, Signature[]>} */
  #signatures = new Map();
  /** @type {Context} */
  #context;

  /**
   * @param {Reading[]} readings
   * @param {Note[]} notes
   * @param {boolean} isBuilt whether the command builds the module, and so can add C to it
   */
  constructor(readings, notes, isBuilt) {
    this.isBuilt = isBuilt;
    /** All that were read, but the system's. */
    this.files = [...new Set(readings.flatMap(({ files }) => files))];
    this.omitted = new Map(readings.flatMap(({ omitted }) => omitted));
    this.#all = new Map(
      readings.flatMap(({ functions }) =>
        functions.map((it) => /** @type {const} */ ([it.name, it])),
      ),
    );
    this.#typedefs = new Map(
      readings.flatMap(({ typedefs }) =>
        typedefs.map((it) => /** @type {const} */ ([it.name, it])),
      ),
    );
    this.#addConstants(readings);
    this.catalog = new Catalog(
      readings,
      notes,
      this.names,
      (note) => note.free && this.#symbolOfFree(note, note.free),
    );
    this.#context = {
      catalog: this.catalog,
      constants: this.#values,
      checks: this.checks,
      call: (place, name, count) => void this.#calls.push({ place, name, count }),
      symbolOfFree: (place, name) => this.#symbolOfFree(place, name),
      functionPointer: (use, note, text, isCalled) => {
        const aliases = [...use.aliases, ...(use.type.of?.aliases ?? [])];
        const shared = isCalled
          ? []
          : aliases.flatMap((alias) => this.#signatures.get(`callback ${alias}`) ?? []);
        const declaration =
          aliases.map((alias) => this.#typedefs.get(alias)?.text).findLast(Boolean) ?? text;
        return planFunctionPointer(
          this.#context,
          use,
          note ? [note] : shared,
          declaration,
          isCalled,
        );
      },
    };
    for (const note of notes) this.#addNote(note);
  }

  /** @param {Reading[]} readings */
  #addConstants(readings) {
    const enums = new Map(
      readings.flatMap(({ tagged, docAt }) =>
        tagged
          .filter(({ values }) => values)
          .map((type) => /** @type {const} */ ([`${type.values}`, { type, doc: docAt(type) }])),
      ),
    );
    const enumerators = [...enums.values()].flatMap(({ type }) =>
      (type.values ?? []).map(([name, value]) => ({
        name,
        value: type.size === 8 ? value : narrowed(value),
        doc: '',
      })),
    );
    const found = new Map();
    for (const constant of [...readings.flatMap(({ constants }) => constants), ...enumerators]) {
      const { name, value } = constant;
      const known = found.get(name) ?? constant;
      found.set(name, known);
      if (`${known.value}` !== `${value}`) this.omitted.set(name, 'it has more than one value');
    }
    for (const { name, value, doc } of found.values()) {
      if (this.omitted.get(name) === 'it has more than one value') continue;
      this.omitted.delete(name);
      this.#values.set(name, value);
      this.constants.push({ name: this.names.export(name), value, doc });
    }
    for (const { type, doc } of enums.values()) {
      const name = type.typedefs[0] ?? type.name;
      const values = (type.values ?? []).map(
        ([key, value]) =>
          /** @type {[string, number | bigint]} */ ([
            key,
            type.size === 8 ? value : narrowed(value),
          ]),
      );
      if (name) this.enums.push({ name: this.names.export(name), values, doc });
    }
  }

  /** @param {Note} note */
  #addNote(note) {
    if (note.kind === 'handle' && note.free) this.#symbolOfFree(note, note.free);
    if (note.kind !== 'function' && note.kind !== 'callback') return;
    const { kind, name, signature } = note;
    const type = this.#typedefs.get(name)?.type;
    if (kind === 'callback' && type?.kind !== 'function' && type?.of?.type.kind !== 'function')
      failAt(note, `there is no type of function called ${name}`);
    if (kind === 'function' && !this.#all.has(name)) {
      failAt(
        note,
        this.omitted.has(name)
          ? `${name} cannot be bound: ${this.omitted.get(name)}`
          : `there is no function called ${name}`,
      );
    }
    this.#signatures.set(`${kind} ${name}`, [
      ...(this.#signatures.get(`${kind} ${name}`) ?? []),
      signature,
    ]);
  }

  /** @type {(place: Place, name: string) => string} */
  #symbolOfFree(place, name) {
    const found = this.#all.get(name);
    if (!found)
      return name === 'free' ? name : failAt(place, `there is no function called ${name}`);
    const { parameters = [], of } = found.type;
    if (
      parameters.length !== 1 ||
      parameters[0].type.kind !== 'pointer' ||
      (of && isGroup(of.type))
    )
      failAt(place, `${name} cannot free, since it must take one pointer`);
    if (needsGlue(found) && !this.isBuilt)
      failAt(place, `${name} is not in the module, since it is inline or a macro`);
    this.frees.add(found);
    return symbolOf(found, this.#all);
  }

  /** @param {CFunction} it */
  symbolOf(it) {
    return symbolOf(it, this.#all);
  }

  /** @type {(it: CFunction) => FunctionEntry} */
  #planFunction(it) {
    const notes = this.#signatures.get(`function ${it.name}`) ?? [];
    if (needsGlue(it) && !this.isBuilt)
      throw new Unbindable(
        `it is ${it.prototype ? 'a macro' : 'inline'}, so only "memseg build" can export it`,
      );
    if (it.isVariadic)
      throw new Unbindable('it is variadic; a "variadic" note gives it the arguments of one call');
    if (!isIdentifier(it.name)) throw new Unbindable('JavaScript cannot spell its name');
    // An object with a `then` cannot be what a promise gives.
    const name = it.name === 'then' ? 'then_' : it.name;
    const symbol = this.symbolOf(it);
    const declared = it.parameters.map((parameter, i) => ({
      ...parameter,
      sizes: declaredSizes(it, i, this.#typedefs),
    }));
    const planned = planSignature(this.#context, {
      name: it.name,
      type: it.type,
      place: it.places[0],
      parameters: declared,
      notes,
    });
    const fixed = this.#all.get(it.prototype?.calls ?? '')?.parameters.length;
    if (fixed !== undefined)
      planned.parameters.push(make('variadic', ...planned.parameters.splice(fixed)));
    const isAsync = notes.some((note) => note.isAsync);
    const lowered = lowerCall(
      name,
      planned.parameters.map(({ value }) => value),
      planned.result.value,
      { isAsync, names: planned.names },
    );
    return {
      ...planned,
      ...lowered,
      name,
      symbol,
      isAsync,
      from: it,
      doc: documentationOf(it.comments),
    };
  }

  /** @type {(readings: Reading[], notes: Note[]) => void} */
  addAll(readings, notes) {
    const skipped = leftOut([...this.#all.keys()], notes);
    for (const it of this.#all.values()) {
      this.omitted.delete(it.name);
      if (skipped.has(it.name)) this.omitted.set(it.name, 'a note leaves it out');
      else
        this.#attempt(
          it.name,
          this.#signatures.get(`function ${it.name}`)?.[0] ?? it.prototype,
          () => this.functions.push(this.#planFunction(it)),
        );
    }
    for (const { place, name, count } of this.#calls) {
      const called =
        this.functions.find((it) => it.name === name) ??
        failAt(place, `a size needs ${name}, which is not bound`);
      if (called.signature.given.length !== count || called.isAsync)
        failAt(place, `a size cannot call ${name} with ${count} arguments`);
    }
    this.#addTypes(readings);
  }

  /** @param {Reading[]} readings */
  #addTypes(readings) {
    for (const type of readings.flatMap(({ tagged }) => tagged)) {
      const name = type.typedefs[0] ?? type.name;
      if (type.members && name) this.#attempt(name, undefined, () => this.catalog.layoutOf(type));
    }
    for (const { name, text, ...use } of this.#typedefs.values()) {
      const isPointer = use.type.kind === 'pointer';
      if ((isPointer ? use.type.of : use)?.type.kind !== 'function' || text === undefined) continue;
      this.#attempt(name, this.#signatures.get(`callback ${name}`)?.[0], () => {
        const declared = this.#context.functionPointer(use, undefined, text, false);
        if (!declared) throw new Unbindable('JavaScript cannot be a function of this type');
        this.callbacks.push({
          name: this.names.export(name),
          declared,
          doc: this.catalog.docAt(use),
        });
      });
    }
    this.catalog.finish();
  }

  /**
   * What cannot be bound is listed, unless a note asked for it.
   * @type {(name: string, note: Place | undefined, add: () => unknown) => void}
   */
  #attempt(name, note, add) {
    try {
      add();
    } catch (error) {
      if (!(error instanceof Unbindable || error instanceof SegmentError)) throw error;
      const reason =
        error instanceof SegmentError ? error.message.slice(error.code.length + 2) : error.message;
      if (note) failAt(note, `${name} cannot be bound: ${reason}`);
      this.omitted.set(name, reason);
    }
  }

  /**
   * Stops binding some functions.
   * @param {(entry: FunctionEntry) => string | undefined} reasonFor one that is to be left out
   */
  omit(reasonFor) {
    this.functions = this.functions.filter((entry) => {
      const reason = reasonFor(entry);
      if (reason) this.omitted.set(entry.name, reason);
      return !reason;
    });
  }
}
