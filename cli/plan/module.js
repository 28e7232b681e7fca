// All that a generated module holds, from what was read and what the notes say.

import { SegmentError } from '../../host-js/src/base/errors.js';
import { lowerCall } from '../../host-js/src/bind/lower-call.js';
import { lowerCallback } from '../../host-js/src/bind/lower-callback.js';
import { isIdentifier } from '../../host-js/src/bind/printer/text.js';
import { Failure, failAt } from '../failure.js';
import { documentationOf } from '../read/comments.js';
import { Catalog } from './catalog.js';
import { constantsOf, enumsOf, fitted } from './constants.js';
import { checkCallsNothing, make, Unbindable } from './declared.js';
import { Frees } from './frees.js';
import { FunctionNotes } from './function-notes.js';
import { declaredSizes, fixedSize, planFunctionPointer, planSignature } from './functions.js';
import { Destructors } from './guess-destructor.js';
import { LibcUses } from './libc.js';
import { Names } from './names.js';
import { leftOut, needsGlue, symbolOf } from './selection.js';
import { exportTypeNames } from './type-exports.js';
import { readerOf } from './variables.js';

/** @import { Mistakes, Place } from '../failure.js' */
/** @import { Note, Signature } from '../notes/parse.js' */
/** @import { CFunction, Reading } from '../read/header.js' */
/** @import { Simple, Value } from '../read/values.js' */
/** @import { Declared } from './declared.js' */
/** @import { Name } from './names.js' */
/** @import { Context } from './signature.js' */

/**
 * @typedef {import('./functions.js').Planned
 *   & { name: string, symbol: string, doc: string, isAsync: boolean, from: CFunction }} Entry
 * @typedef {Entry & ReturnType<typeof lowerCall>} FunctionEntry
 * @typedef {Entry & ReturnType<typeof lowerCallback>} ExternEntry
 */

export class Plan {
  names = new Names();
  /** @type {FunctionEntry[]} */
  functions = [];
  /** Each variable is represented by a function that reads it. @type {FunctionEntry[]} */
  variables = [];
  /** The functions that JavaScript supplies. @type {ExternEntry[]} */
  externs = [];
  /** Additional typedef names for the exported types. @type {Name[]} */
  typeAliases = [];
  /** @type {{ name: Name, value: Value, type: import('../read/types.js').Type, doc: string }[]} */
  constants = [];
  /** @type {(import('./constants.js').Enum & { name: Name })[]} */
  enums = [];
  /** @type {{ name: Name, use: import('../read/types.js').Use, declared: Declared, doc: string }[]} */
  callbacks = [];
  /** By name, why it is not bound. @type {Map<string, string>} */
  omitted;
  /** The names of the checks that the notes use. @type {Set<string>} */
  checks = new Set();
  /** The constants that a note can use. @type {Map<string, Simple>} */
  #values = new Map();
  /** @type {{ place: Place, name: string, count: number }[]} */
  #calls = [];
  /** The functions and the variables, by each of their names. @type {Map<string, CFunction>} */
  #all = new Map();
  /**
   * The other names that macros give each function or variable.
   * @type {Map<CFunction, string[]>}
   */
  #aliases = new Map();
  #typedefs;
  /** The notes on each type of callback. @type {Map<string, Signature[]>} */
  #callbackNotes = new Map();
  #functionNotes;
  #mistakes;
  /** The functions whose notes have a mistake. @type {Set<string>} */
  #mistaken = new Set();
  /** @type {Context} */
  #context;

  /**
   * @param {Reading[]} readings
   * @param {Note[]} notes
   * @param {boolean} isBuilt whether the command builds the module, and so can add C to it
   * @param {Mistakes} mistakes those found so far, which it throws together with its own
   */
  constructor(readings, notes, isBuilt, mistakes) {
    this.#mistakes = mistakes;
    this.isBuilt = isBuilt;
    /** All that were read, but the system's. */
    this.files = [...new Set(readings.flatMap(({ files }) => files))];
    this.omitted = new Map(readings.flatMap(({ omitted }) => omitted));
    const externs = this.#addSymbols(readings, notes);
    this.#typedefs = new Map(
      readings.flatMap(({ typedefs }) =>
        typedefs.map((it) => /** @type {const} */ ([it.name, it])),
      ),
    );
    const skipped = this.#addConstants(readings, notes);
    this.frees = new Frees(this.#all, isBuilt);
    this.catalog = new Catalog(
      readings,
      notes,
      this.names,
      ({ free, ...place }, freed) =>
        free && (mistakes.attempt(() => this.frees.symbolFor(place, free, freed)) ?? free),
      this.#values,
      mistakes,
    );
    this.destructors = new Destructors(
      [...this.#all.values()].filter((it) => !it.access),
      this.catalog,
    );
    /**
     * A module that the command builds always has the C library that its headers were read with.
     */
    this.libcUses = isBuilt ? undefined : new LibcUses(readings[0]);
    this.#context = {
      catalog: this.catalog,
      constants: this.#values,
      checks: this.checks,
      isBuilt,
      destructors: this.destructors,
      call: (place, name, count) => void this.#calls.push({ place, name, count }),
      frees: this.frees,
      functionPointer: (use, note, text, isCalled) => {
        const aliases = [...use.aliases, ...(use.type.of?.aliases ?? [])];
        const shared = isCalled
          ? []
          : aliases.flatMap((alias) => this.#callbackNotes.get(alias) ?? []);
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
    this.#functionNotes = new FunctionNotes(this.#all, this.omitted, notes, mistakes);
    for (const note of notes) mistakes.attempt(() => this.#addNote(note));
    this.#addFunctions(skipped, externs);
    this.#addTypes(readings);
    mistakes.check();
    for (const it of this.constants) it.value = fitted(this.catalog, it.value, it.type);
  }

  /**
   * Returns the `extern` note of each function that has one.
   * @type {(readings: Reading[], notes: Note[]) => Map<CFunction | undefined, Place & { name: string }>}
   */
  #addSymbols(readings, notes) {
    const externs = notes.flatMap((note) => (note.kind === 'extern' ? [note] : []));
    const supplied = new Set(externs.map(({ name }) => name));
    for (const { imported } of readings)
      for (const it of imported) if (supplied.has(it.name)) this.#all.set(it.name, it);
    for (const { functions, variables } of readings)
      for (const it of [...functions, ...variables.map(readerOf)]) this.#all.set(it.name, it);
    const declared = new Map(this.#all);
    for (const [name, target] of new Map(readings.flatMap(({ aliases }) => aliases))) {
      const it = declared.get(target);
      if (!it || name === target || this.#all.get(name)?.prototype) continue;
      this.#all.set(name, it);
      this.#aliases.set(it, [...(this.#aliases.get(it) ?? []), name]);
    }
    return new Map(externs.map((note) => [this.#all.get(note.name), note]));
  }

  /**
   * Returns the names that the notes exclude.
   * @type {(readings: Reading[], notes: Note[]) => Set<string>}
   */
  #addConstants(readings, notes) {
    const enums = enumsOf(readings);
    const constants = constantsOf(readings, enums, this.omitted);
    const skipped = leftOut([...this.#all.keys()], constants, notes, this.#mistakes);
    for (const { name, value, type, doc } of constants.values()) {
      if (typeof value !== 'object' || value === null) this.#values.set(name, value ?? 0);
      if (skipped.has(name)) this.omitted.set(name, 'a note leaves it out');
      else this.constants.push({ name: this.names.export(name), value, type, doc });
    }
    for (const it of enums) {
      const name = it.type.typedefs[0] ?? it.type.name;
      const values = it.values.filter((value) => !skipped.has(value.name));
      if (name) this.enums.push({ ...it, values, name: this.names.export(name) });
    }
    return skipped;
  }

  /** @param {Note} note */
  #addNote(note) {
    if (note.kind === 'handle' && note.free && !this.catalog.isId(note.name))
      this.frees.symbolFor(note, note.free, {});
    if (note.kind !== 'callback') return;
    const { name, signature } = note;
    const type = this.#typedefs.get(name)?.type;
    if (type?.kind !== 'function' && type?.of?.type.kind !== 'function')
      failAt(note, `there is no type of function called ${name}`);
    this.#callbackNotes.set(name, [...(this.#callbackNotes.get(name) ?? []), signature]);
  }

  /** @param {CFunction} it */
  symbolOf(it) {
    return symbolOf(it, this.#all);
  }

  /** @type {(it: CFunction, name: string, notes: Signature[], isCallback?: boolean) => Entry} */
  #entryOf(it, name, notes, isCallback) {
    if (it.isVariadic)
      throw new Unbindable('it is variadic; a "variadic" note gives it the arguments of one call');
    if (!isIdentifier(name)) throw new Unbindable('JavaScript cannot spell its name');
    const planned = planSignature(this.#context, {
      name,
      aliases: [it.name, ...(this.#aliases.get(it) ?? [])],
      type: it.type,
      place: it.places[0],
      parameters: it.parameters.map((own, i) => ({
        ...own,
        sizes: declaredSizes(it, i, this.#typedefs),
      })),
      resultSizes: it.access?.count ? fixedSize(it.access.count) : [],
      notes,
      isCallback,
    });
    const isAsync = !it.access && notes.some((note) => note.isAsync);
    const doc = documentationOf(it.comments);
    return { ...planned, name, symbol: this.symbolOf(it), isAsync, from: it, doc };
  }

  /** @type {(it: CFunction, cName: string) => void} */
  #addFunction(it, cName) {
    if (needsGlue(it) && !this.isBuilt)
      throw new Unbindable(
        `it is ${it.prototype ? 'a macro' : 'inline'}, so only "memseg build" can export it`,
      );
    // After `build`, the linked module shows whether it takes any.
    if (!it.hasPrototype && !this.isBuilt && this.#functionNotes.own(it).length === 0)
      throw new Unbindable(
        'its parameters are not declared; the note "NAME()" says that it has none',
      );
    const entry = this.#entryOf(it, cName, this.#functionNotes.all(it));
    const { parameters, result, isAsync, names } = entry;
    const fixed = this.#all.get(it.prototype?.calls ?? '')?.parameters.length;
    if (fixed !== undefined) parameters.push(make('variadic', ...parameters.splice(fixed)));
    // A promise cannot resolve to an object that has a `then` method.
    const name = cName === 'then' ? 'then_' : cName;
    const types = parameters.map(({ value }) => value);
    const lowered = lowerCall(name, types, result.value, { isAsync, names });
    (it.access ? this.variables : this.functions).push({ ...entry, ...lowered, name });
  }

  /** @type {(it: CFunction, name: string) => void} */
  #addExtern(it, name) {
    if (!this.isBuilt) throw new Unbindable('only "memseg build" can link an extern into a module');
    if (it.access || it.isDefined || it.prototype)
      throw new Unbindable('an extern must be a function that C declares and does not define');
    const entry = this.#entryOf(it, name, this.#functionNotes.own(it), true);
    const { parameters, result, isAsync, names } = entry;
    checkCallsNothing(parameters);
    const types = parameters.map(({ value }) => value);
    const lowered = lowerCallback(
      `the extern ${name}`,
      types,
      result.value,
      { async: isAsync },
      names,
    );
    this.externs.push({ ...entry, ...lowered });
    this.omitted.set(name, 'JavaScript supplies it');
  }

  /** @type {(skipped: Set<string>, externs: Map<CFunction | undefined, Place & { name: string }>) => void} */
  #addFunctions(skipped, externs) {
    for (const [name, it] of this.#all) {
      const extern = externs.get(it);
      const [own] = this.#functionNotes.own(it);
      const [any] = this.#functionNotes.all(it);
      this.omitted.delete(name);
      if (extern?.name === name) this.#attempt(name, extern, () => this.#addExtern(it, name));
      else if (extern) this.omitted.set(name, 'JavaScript supplies it');
      else if (skipped.has(name)) this.omitted.set(name, 'a note leaves it out');
      else this.#attempt(name, own ?? it.prototype, () => this.#addFunction(it, name), any);
    }
    for (const call of this.#calls) this.#mistakes.attempt(() => this.#checkCall(call));
  }

  /** @param {{ place: Place, name: string, count: number }} call that a size makes */
  #checkCall({ place, name, count }) {
    if (this.#mistaken.has(name)) return;
    const called =
      this.functions.find((it) => it.name === name) ??
      failAt(place, `a size needs ${name}, which is not bound`);
    if (called.signature.given.length !== count || called.isAsync)
      failAt(place, `a size cannot call ${name} with ${count} arguments`);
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
      this.#attempt(name, this.#callbackNotes.get(name)?.[0], () => {
        const declared = this.#context.functionPointer(use, undefined, text, false);
        if (!declared) throw new Unbindable('JavaScript cannot be a function of this type');
        this.callbacks.push({
          name: this.names.export(name),
          use,
          declared,
          doc: this.catalog.docAt(use),
        });
      });
    }
    exportTypeNames(this, readings, (name, add) => this.#attempt(name, undefined, add));
    this.catalog.finish(this.#context, this.#mistakes);
  }

  /**
   * A name that cannot be bound is only listed, unless a note asked for it explicitly.
   * @param {string} name
   * @param {Place | undefined} note
   * @param {() => unknown} add
   * @param {Place} [pattern] a note to blame if the library refuses the declaration
   */
  #attempt(name, note, add, pattern) {
    try {
      add();
    } catch (error) {
      const isRefused = error instanceof SegmentError;
      const blamed = note ?? (isRefused ? pattern : undefined);
      if (blamed || error instanceof Failure) this.#mistaken.add(name);
      if (!(isRefused || error instanceof Unbindable)) return this.#mistakes.add(error);
      const reason = isRefused ? error.message.slice(error.code.length + 2) : error.message;
      if (blamed)
        this.#mistakes.attempt(() => failAt(blamed, `${name} cannot be bound: ${reason}`));
      this.omitted.set(name, reason);
    }
  }

  /**
   * Stops binding some functions, or some variables.
   * @param {(entry: FunctionEntry) => string | undefined} reasonFor one that is to be left out
   * @param {'functions' | 'variables'} [kind]
   */
  omit(reasonFor, kind = 'functions') {
    this[kind] = this[kind].filter((entry) => {
      const reason = reasonFor(entry);
      if (reason) this.omitted.set(entry.name, reason);
      return !reason;
    });
  }
}
