// C's types, from the debug information in the compiler's LLVM output. That has every size and
// offset, those of bit-fields too, as the compiler has laid them out.

import { isAbsolute, sep } from 'node:path';
import { failAt } from '../failure.js';
import { realPath } from '../files.js';
import { fromBytes } from './unit.js';

/**
 * A type with what is said of it where it is used.
 * @typedef {object} Use
 * @property {Type} type
 * @property {boolean} isConst
 * @property {string[]} aliases the typedefs that lead to it, outermost first
 */

/**
 * @typedef {object} Type
 * @property {'void' | 'scalar' | 'pointer' | 'array' | 'struct' | 'union' | 'function' | 'other'} kind
 * @property {string} name its tag or its spelling, or ''
 * @property {number} size
 * @property {string} [layout] a scalar's name in `c`
 * @property {[name: string, value: bigint][]} [values] of an enum, which is a scalar
 * @property {Use} [of] what it points to, holds or returns
 * @property {number} [count] of an array that is not flexible
 * @property {Use[]} [parameters]
 * @property {boolean} [isVariadic]
 * @property {() => Member[]} [members] of a complete struct or union
 * @property {number} [alignment] of one that has a name
 * @property {boolean} [isTransparent] whether it is a union that C passes as its first member
 * @property {string[]} typedefs those that name it directly
 * @property {string} [file]
 * @property {number} [line]
 */

/** @typedef {{ name: string, use: Use, bit: number, width?: number, line: number, text?: string }} Member `bit` is its offset */

/**
 * How deep structs, arrays, pointers and typedefs may nest. This is also Clang's limit for
 * brackets.
 */
const MOST_DEPTH = 256;

/** @type {Use} */
const VOID = {
  type: { kind: 'void', name: 'void', size: 0, typedefs: [] },
  isConst: false,
  aliases: [],
};

/**
 * The bytes of a string in LLVM's output, each as one character.
 * @param {string} quoted
 */
const bytesOf = (quoted) =>
  quoted
    .slice(1, -1)
    .replace(/\\([0-9A-F]{2}|\\)/g, (_, code) =>
      code === '\\' ? code : String.fromCharCode(Number.parseInt(code, 16)),
    );

/** @type {Record<string, string>} */
const LETTERS = {
  DW_ATE_float: 'f',
  DW_ATE_signed: 'i',
  DW_ATE_signed_char: 'i',
  DW_ATE_unsigned: 'u',
  DW_ATE_unsigned_char: 'u',
  DW_ATE_UTF: 'u',
};

/** @type {(node: Record<string, any>) => string | undefined} */
function layoutOfBasic({ name, encoding, size }) {
  if (encoding === 'DW_ATE_boolean') return 'bool';
  // Its size is that of its storage, which has more bits than its value.
  if (/_(Bit|Ext)Int/.test(name)) return undefined;
  return /^([iu](8|16|32|64)|f(32|64))$/.exec(`${LETTERS[encoding]}${size}`)?.[0];
}

export class Types {
  /** @type {Map<string, Record<string, any>>} */
  #nodes = new Map();
  /** @type {Map<string, Use>} */
  #uses = new Map();
  /** How deep each type nests. @type {Map<string, number>} */
  #depths = new Map();
  /** @type {Map<string, string>} */
  #files = new Map();
  /**
   * Returns the declaration of a member.
   * @type {(file: string, line: number, name: string) => string | undefined}
   */
  memberText = () => undefined;
  /** The type of each global variable. @type {Map<string, string>} */
  #variables = new Map();
  /** Every typedef outside a function. @type {(Use & { name: string, file: string, line: number })[]} */
  typedefs = [];
  /** Every struct, union and enum outside a function. @type {Type[]} */
  tagged = [];

  /** @param {string} output with each byte as one character */
  constructor(output) {
    for (const [, id, kind, fields] of output.matchAll(
      /^(!\d+) = (?:distinct )?!(\w*)[({](.*)[)}]\r?$/gm,
    )) {
      const pairs = [...fields.matchAll(/(\w+): (?:i64 )?("[^"]*"|[^,]*)/g)];
      const values = pairs.map(([, key, value]) => [
        key,
        value[0] === '"' ? fromBytes(bytesOf(value)) : value,
      ]);
      this.#nodes.set(
        id,
        kind
          ? { kind, ...Object.fromEntries(values) }
          : { items: fields.split(', ').filter(Boolean) },
      );
    }
    for (const [id, node] of this.#nodes) if (node.line && node.tag) this.#depthOf(id, node, 0);
    for (const [id, node] of this.#nodes) {
      if (node.kind === 'DIGlobalVariable') this.#variables.set(node.name, node.type);
      if (/^DI(Subprogram|LexicalBlock|Namespace)$/.test(this.#nodes.get(node.scope)?.kind))
        continue;
      if (/^DW_TAG_(structure|union|enumeration)_type$/.test(node.tag))
        this.tagged.push(this.#use(id).type);
      if (node.tag !== 'DW_TAG_typedef') continue;
      const use = this.#use(id);
      this.typedefs.push({
        ...use,
        name: node.name,
        file: this.#fileOf(node),
        line: Number(node.line),
      });
    }
    this.typedefs.sort((a, b) => a.aliases.length - b.aliases.length || a.line - b.line);
    for (const { type, name, isConst } of this.typedefs)
      if (type !== VOID.type && !isConst) type.typedefs.push(name);
  }

  /** @param {string} name */
  ofVariable(name) {
    const id = this.#variables.get(name);
    return id === undefined ? undefined : this.#use(id);
  }

  /** @type {(node: Record<string, any>) => string} */
  #fileOf({ file }) {
    const { directory = '', filename = '' } = this.#nodes.get(file) ?? {};
    const path = isAbsolute(filename) || !directory ? filename : directory + sep + filename;
    if (!this.#files.has(path)) this.#files.set(path, realPath(path));
    return /** @type {string} */ (this.#files.get(path));
  }

  /**
   * Refuses a type that nests too deeply for the recursion that follows.
   * @param {string} id
   * @param {Record<string, any>} outermost the declaration to blame
   * @param {number} above how many levels lead to this one
   * @returns {number}
   */
  #depthOf(id, outermost, above) {
    const node = this.#nodes.get(id);
    let depth = this.#depths.get(id) ?? 0;
    if (node && !this.#depths.has(id) && above <= MOST_DEPTH) {
      const level = Number(node.tag !== 'DW_TAG_member');
      for (const part of this.#partsWithin(node))
        depth = Math.max(depth, level + this.#depthOf(part, outermost, above + level));
      this.#depths.set(id, depth);
    }
    if (above + depth <= MOST_DEPTH) return depth;
    const place = { file: this.#fileOf(outermost), line: Number(outermost.line) };
    return failAt(place, `this type nests more than ${MOST_DEPTH} levels deep`);
  }

  /**
   * The nodes that a type contains, not counting those that it only points to.
   * @type {(node: Record<string, any>) => string[]}
   */
  #partsWithin({ tag = '', baseType, elements, flags = '' }) {
    const isChain = this.#nodes.get(baseType)?.tag === tag;
    if (/pointer|reference|ptr_to/.test(tag) ? !isChain : flags.includes('Static')) return [];
    return baseType ? [baseType] : (this.#nodes.get(elements)?.items ?? []);
  }

  /** @type {(id: string | undefined) => Record<string, any>[]} */
  #listOf(id) {
    return (this.#nodes.get(id ?? '')?.items ?? []).map((/** @type {string} */ item) =>
      this.#nodes.get(item),
    );
  }

  /** @type {(id: string | undefined) => Use} */
  #use(id = 'null') {
    const node = this.#nodes.get(id);
    if (!node) return VOID;
    const use = this.#uses.get(id) ?? this.#read(node);
    this.#uses.set(id, use);
    return use;
  }

  /** @type {(node: Record<string, any>) => Use} */
  #read(node) {
    const tag = node.tag?.slice('DW_TAG_'.length);
    if (/^(typedef|(const|volatile|restrict|atomic)_type)$/.test(tag)) {
      const base = this.#use(node.baseType);
      // An atomic struct may be larger than the plain one, and is passed in another way.
      if (tag === 'atomic_type' && base.type.members)
        return {
          ...VOID,
          type: {
            ...base.type,
            kind: 'other',
            name: '_Atomic struct',
            members: undefined,
            typedefs: [],
          },
        };
      const aliases = tag === 'typedef' ? [node.name, ...base.aliases] : base.aliases;
      return { type: base.type, isConst: base.isConst || tag === 'const_type', aliases };
    }
    const common = {
      name: node.name ?? '',
      size: Number(node.size ?? 0) / 8,
      typedefs: [],
      file: this.#fileOf(node),
      line: Number(node.line),
    };
    const type = /** @type {Type} */ ({ kind: 'other', ...common, ...this.#partsOf(node, tag) });
    return { type, isConst: type.kind === 'array' && !!type.of?.isConst, aliases: [] };
  }

  /** @type {(node: Record<string, any>, tag: string) => Partial<Type> | undefined} */
  #partsOf(node, tag) {
    const flags = node.flags ?? '';
    if (node.kind === 'DIBasicType') {
      const layout = layoutOfBasic(node);
      // Later versions of clang add the width to the name of a _BitInt.
      return layout ? { kind: 'scalar', layout } : { name: node.name.replace(/\(.*/, '') };
    }
    if (node.kind === 'DISubroutineType') {
      const [result, ...rest] = /** @type {string[]} */ (this.#nodes.get(node.types)?.items ?? []);
      const parameters = rest.filter((id) => id !== 'null').map((id) => this.#use(id));
      return {
        kind: 'function',
        of: this.#use(result),
        parameters,
        isVariadic: rest.includes('null'),
      };
    }
    if (tag === 'pointer_type') return { kind: 'pointer', of: this.#use(node.baseType) };
    if (tag === 'array_type')
      return flags.includes('Vector') ? { name: 'vector' } : this.#arrayOf(node);
    if (tag === 'enumeration_type') {
      const values = this.#listOf(node.elements).map(
        ({ name, value }) => /** @type {[string, bigint]} */ ([name, BigInt(value)]),
      );
      const layout = node.baseType ? this.#use(node.baseType).type.layout : 'i32';
      return layout ? { kind: 'scalar', layout, values } : { name: 'enum' };
    }
    if (!/^(structure|union|class)_type$/.test(tag))
      return { name: node.name ?? tag.replace('_type', '') };
    const parts = this.#listOf(node.elements);
    // Only C++ can say what is in a class, or what its copies mean.
    const isOpaque =
      tag === 'class_type' ||
      /FwdDecl|NonTrivial|PassByReference/.test(flags) ||
      parts.some((it) => it.tag === 'DW_TAG_inheritance');
    const members = () =>
      parts
        .filter((it) => it.tag === 'DW_TAG_member' && !it.flags?.includes('Static'))
        .map((it) => ({
          name: it.name ?? '',
          use: this.#use(it.baseType),
          bit: Number(it.offset ?? 0),
          line: Number(it.line),
          text: this.memberText(this.#fileOf(it), Number(it.line), it.name),
          width: it.flags?.includes('BitField') ? Number(it.size ?? 0) : undefined,
        }));
    return {
      kind: tag === 'union_type' ? 'union' : 'struct',
      members: isOpaque ? undefined : members,
    };
  }

  /** @type {(node: Record<string, any>) => Partial<Type>} */
  #arrayOf(node) {
    let of = this.#use(node.baseType);
    for (const range of this.#listOf(node.elements).reverse()) {
      const count = Number(range.count) > 0 ? Number(range.count) : undefined;
      of = {
        type: {
          kind: 'array',
          name: '',
          size: of.type.size * (count ?? 0),
          of,
          count,
          typedefs: [],
        },
        isConst: of.isConst,
        aliases: [],
      };
    }
    return of.type;
  }
}
