// Lists what a unit's own files declare, from the compiler's syntax tree. The tree has types only
// as text, so the types come from probes.js.

import { dumpTree, nodesOf } from './tree.js';
import { unescaped } from './unit.js';

/** @import { Place } from '../failure.js' */
/** @import { Unit } from './unit.js' */

/**
 * @typedef {object} Parameter
 * @property {string} [name]
 * @property {string} text as it is declared, with the macros expanded
 * @property {string} [extent] what stands between its first brackets
 * @property {boolean} isNonNull
 */

/**
 * @typedef {object} Declaration
 * @property {string} name
 * @property {string} symbol
 * @property {Parameter[]} parameters
 * @property {string} text all that stands before its body
 * @property {(Place & { lastLine: number })[]} places each time it is declared
 * @property {boolean} isDefined
 * @property {boolean} isStatic
 * @property {boolean} isInline
 * @property {boolean} isVariadic
 * @property {boolean} hasPrototype
 * @property {boolean} hasCLinkage
 */

/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {string} symbol
 * @property {string} text
 * @property {Declaration['places']} places
 * @property {boolean} isDefined
 * @property {boolean} isStatic
 * @property {boolean} isThreadLocal
 * @property {boolean} isLiteral whether a string literal initialises it
 * @property {boolean} hasCLinkage
 */

/**
 * One top-level declaration, with the names that it defines. A tag's name includes its keyword, and
 * a function's includes the word "function".
 * @typedef {Place & { lastLine: number, names: string[], text: string, isType: boolean }} Definition
 */

/**
 * @typedef {object} Declarations
 * @property {Declaration[]} functions
 * @property {Variable[]} variables
 * @property {{ name: string, place: Place }[]} enumerators
 * @property {Map<string, string>} typedefs the text of each
 * @property {Map<string, string>} memberTexts of those that point to functions, by file, line and name
 * @property {Set<string>} tags of its structs, unions and enums
 * @property {Place[]} transparentUnions
 * @property {Definition[]} definitions of all files but the C library's
 */

/** @type {(node: any) => any[]} with what `extern "C"` and namespaces hold in their place */
const flattened = (node) =>
  /^(LinkageSpec|Namespace)Decl$/.test(node.kind) ? (node.inner ?? []).flatMap(flattened) : [node];

/** @type {(node: any) => number} */
const endOf = ({ range: { end } }) => end.offset + end.tokLen;

/** @type {(unit: Unit, node: any) => Declaration['places'][number]} */
const placeOf = (unit, node) => ({
  ...unit.placeOf(node.range.begin.offset),
  lastLine: unit.placeOf(endOf(node)).line,
});

/** @type {(node: any) => any[]} a struct, a union or an enum, and all that is declared inside it */
const withInner = (node) =>
  /^(CXX)?(Record|Enum)Decl$/.test(node.kind) && !node.scopedEnumTag
    ? [node, ...(node.inner ?? []).flatMap(withInner)]
    : [node];

/** @type {(unit: Unit, node: any) => Variable} */
function variableOf(unit, node) {
  const { name, mangledName: symbol = name, storageClass } = node;
  return {
    name,
    symbol,
    text: unit.textOf(node.range.begin.offset, endOf(node)).replace(/ ?=.*/, ''),
    places: [placeOf(unit, node)],
    isDefined: storageClass !== 'extern' || !!node.init,
    isStatic: storageClass === 'static' || symbol.startsWith('_ZL'),
    isThreadLocal: !!node.tls,
    isLiteral: !!node.init && node.inner?.[0]?.kind === 'StringLiteral',
    hasCLinkage: !unit.isCpp || !symbol.startsWith('_Z'),
  };
}

/** @type {(unit: Unit, node: any) => Declaration} */
function functionOf(unit, node) {
  /** @type {any[]} */
  const inner = node.inner ?? [];
  /** @type {(it: any) => string} */
  const textOf = (it) =>
    it.range.begin.offset === undefined ? '' : unit.textOf(it.range.begin.offset, endOf(it));
  const attributes = (/** @type {string} */ kind) =>
    inner.filter((it) => it.kind === kind).map(textOf);
  const nonNull = attributes('NonNullAttr').map((text) => text.match(/\d+/g)?.map(Number));
  const body = inner.find(({ kind }) => /^(Compound|CXXTry)Stmt$/.test(kind));
  const { offset: start } = node.range.begin;
  const parameters = inner
    .filter(({ kind }) => kind === 'ParmVarDecl')
    .map((parameter, index) => {
      const text = textOf(parameter);
      const isMarked =
        /\b_Nonnull\b/.test(text) ||
        parameter.inner?.some((/** @type {any} */ it) => it.kind === 'NonNullAttr');
      const extent = /^[^(]*?\[(?:\s*(?:static|const|volatile|_*restrict_*)\b)*([^\]]*)\]/
        .exec(text)?.[1]
        .trim();
      const isNonNull = !!isMarked || nonNull.some((list) => list?.includes(index + 1) ?? true);
      return { name: parameter.name, text, extent: extent === '*' ? '' : extent, isNonNull };
    });
  const exported = attributes('WebAssemblyExportNameAttr')[0]
    ?.match(/"(\\.|[^"\\])*"/g)
    ?.map((literal) => unescaped(Buffer.from(literal.slice(1, -1)).toString('latin1')))
    .join('');
  return {
    name: node.name,
    symbol: exported ?? node.mangledName ?? node.name,
    parameters,
    text: unit.textOf(start, body ? body.range.begin.offset : endOf(node)),
    places: [placeOf(unit, node)],
    isDefined: body !== undefined,
    isStatic: node.storageClass === 'static',
    isInline: node.inline === true,
    isVariadic: node.variadic === true,
    hasPrototype:
      unit.isCpp ||
      body !== undefined ||
      parameters.length > 0 ||
      /\(void\)/.test(node.type.desugaredQualType ?? node.type.qualType),
    hasCLinkage:
      !unit.isCpp ||
      !node.mangledName?.startsWith('_Z') ||
      (node.storageClass === 'static' && node.inline),
  };
}

/**
 * One function that is declared twice. Parameters keep the first names that they were given.
 * @type {(first: Declaration, later: Declaration) => Declaration}
 */
function merged(first, later) {
  const hasNames =
    first.parameters.length === later.parameters.length &&
    first.parameters.every(({ name }) => name);
  return {
    ...(hasNames ? first : later),
    symbol: later.symbol === later.name ? first.symbol : later.symbol,
    places: [...first.places, ...later.places],
    isDefined: first.isDefined || later.isDefined,
    hasPrototype: first.hasPrototype || later.hasPrototype,
    isStatic: first.isStatic,
    isInline: first.isInline || later.isInline,
  };
}

/** @type {(unit: Unit, node: any, parts: any[]) => Definition} */
function definitionOf(unit, node, parts) {
  const names = parts.flatMap(({ kind, name, tagUsed = 'enum', inner }) => {
    if (!name || kind.endsWith('FieldDecl')) return [];
    if (kind === 'FunctionDecl') return [`function ${name}`];
    return !/(Record|Enum)Decl$/.test(kind) ? [name] : inner ? [`${tagUsed} ${name}`] : [];
  });
  const text = unit.textOf(node.range.begin.offset, endOf(node));
  return { ...placeOf(unit, node), names, text, isType: /(Record|Typedef)Decl$/.test(node.kind) };
}

/** @type {(unit: Unit) => Promise<Declarations>} */
export async function readDeclarations(unit) {
  /** @type {Map<string, Declaration>} */
  const functions = new Map();
  /** @type {Map<string, Variable>} */
  const variables = new Map();
  /** @type {Omit<Declarations, 'functions' | 'variables'>} */
  const found = {
    enumerators: [],
    typedefs: new Map(),
    memberTexts: new Map(),
    tags: new Set(),
    transparentUnions: [],
    definitions: [],
  };
  /** @param {any} node */
  function addOwn(node) {
    const { kind, name } = node;
    if (kind === 'TypedefDecl')
      found.typedefs.set(name, unit.textOf(node.range.begin.offset, endOf(node)));
    if (kind === 'EnumConstantDecl') found.enumerators.push({ name, place: placeOf(unit, node) });
    if (/(Record|Enum)Decl$/.test(kind) && name) found.tags.add(name);
    if (kind === 'VarDecl') {
      const [earlier, later] = [variables.get(name), variableOf(unit, node)];
      const places = [...(earlier?.places ?? []), ...later.places];
      variables.set(name, {
        ...(earlier && !node.init && earlier.isDefined ? earlier : later),
        places,
      });
    }
    if (kind !== 'FunctionDecl') return;
    const later = functionOf(unit, node);
    const key = later.hasCLinkage ? later.name : later.symbol;
    const earlier = functions.get(key);
    functions.set(key, earlier ? merged(earlier, later) : later);
  }
  const isWritten = (/** @type {any} */ it) =>
    !it.isImplicit && it.range?.begin.offset !== undefined;
  for (const top of nodesOf(unit, await dumpTree(unit))) {
    for (const node of flattened(top).filter(isWritten)) {
      const parts = withInner(node).filter(isWritten);
      const definition = definitionOf(unit, node, parts);
      for (const { inner, loc } of parts)
        if (inner?.some((/** @type {any} */ it) => it.kind === 'TransparentUnionAttr'))
          found.transparentUnions.push(unit.placeOf(loc.offset));
      for (const part of parts.filter(
        (it) => it.kind === 'FieldDecl' && it.type.qualType.includes('(*'),
      )) {
        const { file, line } = unit.placeOf(part.loc.offset);
        found.memberTexts.set(
          `${file}:${line}:${part.name}`,
          unit.textOf(part.range.begin.offset, endOf(part)),
        );
      }
      if (!unit.libcFiles.has(definition.file)) found.definitions.push(definition);
      if (unit.ownFiles.has(definition.file))
        for (const part of parts) if (part === node || /Enum|Record/.test(part.kind)) addOwn(part);
    }
  }
  return { ...found, functions: [...functions.values()], variables: [...variables.values()] };
}
