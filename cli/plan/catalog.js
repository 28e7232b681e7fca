// The handles and the layouts of one generated module, each made when it is first needed.

import { SegmentError } from '../../host-js/src/base/errors.js';
import { memberLayoutOf } from '../../host-js/src/bind/compounds.js';
import { published } from '../../host-js/src/bind/published.js';
import { structAt } from '../../host-js/src/members/groups.js';
import { failAt } from '../failure.js';
import { coreTypeOf } from './core-types.js';
import { make, named, remember, Unbindable } from './declared.js';
import { FunctionMembers } from './function-members.js';
import { membersOf } from './members.js';
import { spell } from './said.js';
import { isInteger } from './texts.js';

/** @import { Mistakes } from '../failure.js' */
/** @import { Note } from '../notes/parse.js' */
/** @import { Reading } from '../read/header.js' */
/** @import { Type, Use } from '../read/types.js' */
/** @import { Declared } from './declared.js' */
/** @import { Name, Names } from './names.js' */
/** @import { Said } from './said.js' */

/** @typedef {Declared & { name: Name, type: string, doc: string, declaration: string, free?: string, struct?: () => StructEntry, id?: Declared }} HandleEntry */
/** @typedef {Declared & { name: Name, doc: string, type: Type, alignment: number, members: import('./members.js').MemberEntry[], isPartial: boolean, isOpaque: boolean }} StructEntry */
/** @typedef {{ name: Name, source: string, type: Type, entry?: StructEntry, isStarted?: boolean, refusal?: unknown }} Claim a struct's exported name, and the name by which the module's own code knows its layout */

/** @param {Type} type */
export const isGroup = ({ kind }) => kind === 'struct' || kind === 'union';

/** What the same struct is known by in every unit. @param {Type} type */
export const keyOf = ({ name, typedefs, file, line }) =>
  `struct ${name || typedefs[0] || `${file}:${line}`}`;

/** Two source files may each define a struct with the same name. @param {Type} type */
function claimKeyOf(type) {
  const own = type.typedefs[0] ?? type.name;
  return own ? `${own} ${type.file}:${type.line}` : type;
}

export class Catalog {
  /** @type {Map<string, HandleEntry>} */
  handles = new Map();
  /** Each comes after those that it holds. @type {StructEntry[]} */
  structs = [];
  /** Whether a segment or an arena crosses anywhere. */
  needsCore = false;
  /** @type {Map<string | Type, Claim>} */
  #claimed = new Map();
  /** The structs whose layouts a pointer refers to. @type {Set<Type>} */
  #promised = new Set();
  /** The buffer members whose elements are being planned, outermost first. @type {Said[]} */
  #buffers = [];
  /** The keys of the handles that are passed by value. @type {Set<string>} */
  #ids = new Set();
  /** The typedefs that some function takes or returns by value. @type {Set<string>} */
  #passed = new Set();
  /**
   * Outer structs' notes about nested structs. Each such nested struct gets its own type.
   * @type {Map<Type, { base: Type, nested: import('./nested-notes.js').Nested }>}
   */
  #nested = new Map();
  /**
   * The enum that each of these layouts stores, for the TypeScript declarations.
   * @type {Map<unknown, Type>}
   */
  enums = new Map();
  /** The notes about each type, by its key. @type {Map<string, Note[]>} */
  #notes = new Map();
  /** The key that each name of a type stands for. @type {Map<string, string>} */
  #keys = new Map();
  /** By key, the first typedef of a pointer to it. @type {Map<string, string>} */
  #pointerNames = new Map();
  /** The keys of the structs that some unit does not see into. */
  #hidden = new Set();
  /** @type {Map<string, Type>} */
  #complete = new Map();

  /**
   * @param {Reading[]} readings
   * @param {Note[]} notes
   * @param {Names} names
   * @param {(note: Note & { kind: 'handle' }, freed: import('./frees.js').Freed) => string | undefined} symbolOfFree
   * @param {Map<string, import('../read/values.js').Simple>} constants
   * @param {Mistakes} mistakes
   */
  constructor(readings, notes, names, symbolOfFree, constants, mistakes) {
    this.names = names;
    this.symbolOfFree = symbolOfFree;
    this.constants = constants;
    this.functionMembers = new FunctionMembers(names);
    /** @type {Reading['docAt']} */
    this.docAt = (place) => readings.map(({ docAt }) => docAt(place)).find(Boolean) ?? '';
    for (const type of readings.flatMap(({ included, tagged }) => [
      ...included,
      ...tagged.filter(isGroup),
    ]))
      this.#meet(type.name, type);
    for (const { name, type } of readings.flatMap(({ typedefs }) => typedefs)) {
      const target = type.kind === 'pointer' ? /** @type {Use} */ (type.of).type : type;
      if (isGroup(target)) this.#meet(name, target);
      else if (
        target !== type ||
        type.kind === 'void' ||
        isInteger({ type, isConst: false, aliases: [] })
      )
        this.#keys.set(name, `typedef ${name}`);
      if (target !== type && !this.#pointerNames.has(keyOf(target)))
        this.#pointerNames.set(keyOf(target), name);
    }
    for (const [name, target] of readings.flatMap(({ typeMacros }) => typeMacros)) {
      const key = this.#keys.get(target);
      if (key) this.#keys.set(name, key);
    }
    for (const note of notes) mistakes.attempt(() => this.#addNote(note));
    this.#findPassing(readings.flatMap(({ functions }) => functions));
  }

  /** The keys under which a `handle` note could name a value of this type. @param {Use} use */
  #keysByValue(use) {
    if (use.type.kind === 'struct' && use.type.members) return [keyOf(use.type)];
    return isInteger(use) ? use.aliases.map((name) => `typedef ${name}`) : [];
  }

  /**
   * Records which types the functions pass by value. A handle is an id if its `free` takes it by
   * value or, with no `free`, if nothing takes a pointer to it.
   * @param {import('../read/header.js').CFunction[]} functions
   */
  #findPassing(functions) {
    const [byValue, byAddress] = [new Set(), new Set()];
    for (const { name, type } of functions) {
      for (const use of [...(type.parameters ?? []), /** @type {Use} */ (type.of)]) {
        for (const alias of use.aliases) this.#passed.add(alias);
        if (use.type.of?.type.members) byAddress.add(keyOf(use.type.of.type));
        for (const key of this.#keysByValue(use)) {
          const note = this.#noteOn(key, 'handle');
          if (note && (!use.type.members || (note.free === name && use !== type.of)))
            this.#ids.add(key);
          else if (note && !note.free) byValue.add(key);
        }
      }
    }
    for (const key of byValue) if (!byAddress.has(key)) this.#ids.add(key);
  }

  /** Whether a `handle` note is about an id. @param {string} name of its type */
  isId(name) {
    return this.#ids.has(this.#keys.get(name) ?? '');
  }

  /**
   * The handle type of a value, if that value is an id.
   * @type {(use: Use) => HandleEntry | undefined}
   */
  idOf(use) {
    const key = this.#keysByValue(use).find((it) => this.#ids.has(it));
    if (key === undefined || this.handles.has(key)) return this.handles.get(key ?? '');
    const note = this.#noteOn(key, 'handle');
    const id = this.storedAs(use);
    const name = this.names.export(use.type.members ? `${note.name}_handle` : note.name);
    if (note.isCollected)
      failAt(note, `${note.name} is passed by value, and so cannot be collected`);
    try {
      const { source, value } = make('id', note.name, id, {
        free: this.symbolOfFree(note, { id: use }),
      });
      const entry = { source: name.local, value, name, type: note.name, declaration: source, id };
      this.handles.set(key, { ...entry, free: note.free, doc: this.docAt(use.type) });
    } catch (error) {
      if (!(error instanceof SegmentError)) throw error;
      failAt(note, `${note.name} cannot be an id, which is an integer or a struct of numbers`);
    }
    return this.handles.get(key);
  }

  /**
   * Makes a separate type for a nested struct, with the outer struct's notes applied to it.
   * @type {(use: Use, nested: import('./nested-notes.js').Nested) => Use}
   */
  withNotes(use, nested) {
    const type = { ...use.type, name: '', typedefs: [] };
    this.#nested.set(type, { base: use.type, nested });
    return { ...use, type, aliases: [] };
  }

  /** @param {Note} note */
  #addNote(note) {
    if (note.kind !== 'handle' && note.kind !== 'struct' && note.kind !== 'partial') return;
    const key =
      this.#keys.get(note.name) ??
      failAt(note, `there is no struct or pointer type called ${note.name}`);
    if (note.kind !== 'handle' && !this.#complete.has(key))
      failAt(note, `${note.name} has no members that can be seen`);
    if (note.kind === 'handle' && this.#noteOn(key, 'handle'))
      failAt(note, `${note.name} is a handle already`);
    this.#notes.set(key, [...(this.#notes.get(key) ?? []), note]);
  }

  /** Whether any note describes this struct's members. @param {Type} type */
  hasMemberNotes(type) {
    return this.#noteOn(keyOf(type), 'struct') !== undefined;
  }

  /** @type {(name: string, type: Type) => void} */
  #meet(name, type) {
    this.#keys.set(name, keyOf(type));
    if (type.members) this.#complete.set(keyOf(type), type);
    else this.#hidden.add(keyOf(type));
  }

  /** @type {(key: string, kind: Note['kind']) => any} */
  #noteOn(key, kind) {
    return this.#notes.get(key)?.find((note) => note.kind === kind);
  }

  /**
   * The key of a pointer's handle type. A pointer is a handle if its struct is opaque, or if a note
   * says so.
   * @type {(use: Use) => string | undefined}
   */
  handleKeyOf({ type, aliases }) {
    if (type.kind !== 'pointer' || !type.of) return undefined;
    const target = type.of.type;
    // Some libraries say `typedef void *T`, and then only ever pass a `T *`.
    const isOpaque =
      target.kind === 'void' ||
      (target.of?.type.kind === 'void' && !type.of.aliases.some((name) => this.#passed.has(name)));
    const keys = isGroup(target)
      ? [keyOf(target)]
      : [...aliases, ...(isOpaque ? type.of.aliases : [])].map((name) => `typedef ${name}`);
    return keys.find(
      (it) =>
        (this.#noteOn(it, 'handle') && !this.#ids.has(it)) ||
        (isGroup(target) && (!target.members || this.#hidden.has(it))),
    );
  }

  /** @type {(use: Use) => HandleEntry | undefined} */
  handleOf(use) {
    const key = this.handleKeyOf(use);
    if (key === undefined) return undefined;
    const entry =
      this.handles.get(key) ?? this.#newHandle(key, /** @type {Use} */ (use.type.of).type);
    this.handles.set(key, entry);
    return entry;
  }

  /** @type {(key: string, target: Type) => HandleEntry} */
  #newHandle(key, target) {
    const note = this.#noteOn(key, 'handle');
    const type = note?.name ?? target.typedefs[0] ?? this.#pointerNames.get(key) ?? target.name;
    // Its members' layout has C's name.
    const layout =
      target.members && !this.#hidden.has(key) ? this.laterLayoutOf(target) : undefined;
    const name = this.names.export(layout ? `${type}_handle` : type);
    const free = note && this.symbolOfFree(note, { target });
    const { source: declaration, value } = make('handle', type, {
      free,
      layout,
      collected: note?.isCollected || undefined,
    });
    const struct = layout && (() => this.layoutOf(target));
    return {
      source: name.local,
      value,
      name,
      type,
      declaration,
      free: note?.free,
      struct,
      doc: this.docAt(target),
    };
  }

  /** @type {(type: Type, fallback: string) => Claim} */
  #claim(type, fallback) {
    const own = type.typedefs[0] ?? type.name;
    const key = claimKeyOf(type);
    const known = this.#claimed.get(key);
    if (known) return known;
    const name = this.names.export(own || fallback);
    const claim = { name, source: this.names.local(`${name.exported}_layout`), type };
    this.#claimed.set(key, claim);
    return claim;
  }

  /**
   * A function that gives a struct's layout, for a pointer to it, which may be inside that struct.
   * @type {(type: Type) => Declared}
   */
  laterLayoutOf(type) {
    if (coreTypeOf(type)) {
      const { source, value, uses } = this.storedAs({ type, isConst: false, aliases: [] });
      return { source: `() => ${source}`, value: () => value, uses };
    }
    const { source } = this.#claim(type, this.#pointerNames.get(keyOf(type)) ?? 'unnamed');
    this.#promised.add(type);
    return { source: `() => ${source}`, value: () => this.layoutOf(type).value };
  }

  /** A struct's layout, if anything has needed it. @param {Type} type */
  knownLayoutOf(type) {
    return this.#claimed.get(claimKeyOf(type))?.entry;
  }

  /**
   * @param {Type} given a complete struct or union
   * @param {string} [fallback] its name, if C gives it none
   * @returns {StructEntry}
   */
  layoutOf(given, fallback = 'unnamed') {
    const claim = this.#claim(given, fallback);
    // A struct is planned only once, even if that fails, or its function members would be queued
    // again.
    if (claim.refusal) throw claim.refusal;
    if (claim.entry) return claim.entry;
    // C lets no struct contain itself, so a cycle always passes through a buffer member.
    if (claim.isStarted)
      this.#buffers
        .at(-1)
        ?.fail('cannot have a size, since its elements lead back to its own struct; say "raw"');
    claim.isStarted = true;
    try {
      return this.#planLayout(claim);
    } catch (error) {
      claim.refusal = error;
      throw error;
    }
  }

  /** @type {(claim: Claim) => StructEntry} */
  #planLayout(claim) {
    const { name, source, type } = claim;
    const { base = type, nested } = this.#nested.get(type) ?? {};
    const notes = (this.#notes.get(keyOf(base)) ?? []).filter((note) => note.kind === 'struct');
    const items = [...notes.flatMap((note) => note.items), ...(nested?.items ?? [])];
    const selected = nested?.cases.length ? nested.cases.map(({ target }) => target) : undefined;
    const members = membersOf(this, type, name.exported, items, selected);
    const natural = Math.max(
      1,
      ...members.map(({ declared: { value } }) => (value.details?.id ?? value).alignment ?? 4),
    );
    const alignment = type.alignment ?? Math.min(natural, type.size & -type.size || natural);
    const isPartial = this.#noteOn(keyOf(base), 'partial') !== undefined;
    /** @type {Declared} */
    let layout;
    try {
      const kind = /** @type {'struct'} */ (type.kind);
      const list = () =>
        members.map(
          (it) =>
            /** @type {[string, number, any, number]} */ ([
              it.name,
              it.bit >> 3,
              memberLayoutOf((it.stored ?? it.declared).value),
              it.bit & 7,
            ]),
        );
      layout = {
        source,
        value: published(structAt(kind, name.exported, type.size, alignment, list)),
      };
    } catch (error) {
      if (!(error instanceof SegmentError)) throw error;
      throw items.length
        ? failAt(notes[0] ?? items[0], error.message)
        : new Unbindable(`${name.exported} has no layout: ${error.message.replace(/^\w+: /, '')}`);
    }
    const value = isPartial ? make('partial', layout).value : layout.value;
    const isOpaque = members.some((it) => it.isOpaque);
    claim.entry = {
      source,
      value,
      name,
      type,
      alignment,
      members,
      isPartial,
      isOpaque,
      doc: this.docAt(type),
    };
    this.structs.push(remember(claim.entry));
    return claim.entry;
  }

  /**
   * Makes the layouts that only pointers or notes have referred to so far.
   * @param {import('./signature.js').Context} context
   * @param {Mistakes} mistakes
   */
  finish(context, mistakes) {
    for (const key of this.#notes.keys()) {
      const type = this.#complete.get(key);
      if (type && !this.#hidden.has(key)) this.#promised.add(type);
    }
    // A function that is a member may point to further structs, and those may have such members.
    do {
      for (const type of this.#promised) mistakes.attempt(() => this.#keepPromise(type));
      this.#promised.clear();
    } while (mistakes.attempt(() => this.functionMembers.planNext(context)) !== false);
  }

  /** @param {Type} type */
  #keepPromise(type) {
    try {
      this.layoutOf(type);
    } catch (error) {
      if (!(error instanceof Unbindable)) throw error;
      failAt({ file: type.file ?? '', line: type.line ?? 0 }, error.message);
    }
  }

  /**
   * How a value of a type lies in memory, where nothing more is known of it.
   * @type {(use: Use, fallback?: string) => Declared}
   */
  storedAs(use, fallback) {
    const { type } = use;
    const { kind, of, count } = type;
    const core = coreTypeOf(type);
    if (core) {
      this.needsCore = true;
      return core;
    }
    if (kind === 'scalar') {
      const scalar = named(/** @type {string} */ (type.layout));
      if (!type.values) return scalar;
      const value = scalar.value.withAlignment(scalar.value.alignment);
      this.enums.set(value, type);
      return { ...scalar, value };
    }
    if (kind === 'pointer') return named('pointer');
    if (kind === 'array' && of && count)
      return make('sequence', this.elementOf(of, fallback), count);
    if (isGroup(type) && type.members) return this.layoutOf(type, fallback);
    throw new Unbindable(`JavaScript has no value for ${spell(use)}`);
  }

  /**
   * As storedAs, in an array: there a `char` is a byte, and so is `void`.
   * @type {(use: Use, fallback?: string) => Declared}
   */
  elementOf(use, fallback) {
    return use.type.kind === 'void' || use.type.name === 'char'
      ? named('u8')
      : this.storedAs(use, fallback);
  }

  /**
   * Like elementOf, but for a buffer. A buffer of `void` accepts any typed array.
   * @param {Use} use
   */
  bufferElementOf(use) {
    return use.type.kind === 'void' ? named('void') : this.elementOf(use);
  }

  /**
   * Like bufferElementOf, but for a member, whose elements need a layout before its own struct has one.
   * @param {Said} member
   */
  memberElementOf(member) {
    this.#buffers.push(member);
    try {
      return this.bufferElementOf(/** @type {Use} */ (member.use.type.of));
    } finally {
      this.#buffers.pop();
    }
  }

  /**
   * How a type that is no pointer is passed.
   * @type {(use: Use) => Declared}
   */
  byValue(use) {
    if (use.type.isTransparent) throw new Unbindable(`${spell(use)} is a transparent union`);
    const declared = this.storedAs(use);
    if (/** @type {StructEntry} */ (declared).isOpaque)
      throw new Unbindable(`${spell(use)} has a member that JavaScript has no value for`);
    return declared;
  }
}
