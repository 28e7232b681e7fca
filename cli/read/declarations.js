// The functions and variables that a unit's own files declare, from the compiler's syntax tree. The
// tree has types only as text, so those come from probes.js.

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
 * @property {boolean} hasCLinkage
 */

/**
 * The declarations at the top of the tree that lie in the unit's own files. A tree of C++ may be too
 * large for one string, so each is cut out by its indentation and parsed alone.
 * @type {(unit: Unit, tree: Buffer) => Generator<any>}
 */
function* ownNodesOf(unit, tree) {
  const [OPEN, CLOSE] = ['\n    {', '\n    }'];
  for (let start = tree.indexOf(OPEN), end = 0; start >= 0; start = tree.indexOf(OPEN, end)) {
    end = tree.indexOf(CLOSE, start) + CLOSE.length;
    const offset = /"offset": (\d+)/.exec(
      tree.toString('latin1', start, Math.min(end, start + 400)),
    )?.[1];
    if (offset && unit.ownFiles.has(unit.placeOf(Number(offset)).file))
      yield JSON.parse(tree.toString('utf8', start, end));
  }
}

/** @type {(node: any) => any[]} with what `extern "C"` and namespaces hold in their place */
const flattened = (node) =>
  /^(LinkageSpec|Namespace)Decl$/.test(node.kind) ? (node.inner ?? []).flatMap(flattened) : [node];

/** @type {(node: any) => number} */
const endOf = ({ range: { end } }) => end.offset + end.tokLen;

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
  const exported = /"(.*)"/.exec(attributes('WebAssemblyExportNameAttr')[0] ?? '')?.[1];
  return {
    name: node.name,
    symbol: exported ?? node.mangledName ?? node.name,
    parameters,
    text: unit.textOf(start, body ? body.range.begin.offset : endOf(node)),
    places: [{ ...unit.placeOf(start), lastLine: unit.placeOf(endOf(node)).line }],
    isDefined: body !== undefined,
    isStatic: node.storageClass === 'static',
    isInline: node.inline === true,
    isVariadic: node.variadic === true,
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
    isStatic: first.isStatic,
    isInline: first.isInline || later.isInline,
  };
}

/**
 * @param {Unit} unit
 * @returns {Promise<{ functions: Declaration[], variables: string[], typedefs: Map<string, string> }>} a
 *   typedef's value is its text
 */
export async function readDeclarations(unit) {
  /** @type {Map<string, Declaration>} */
  const functions = new Map();
  const variables = new Set();
  const typedefs = new Map();
  for (const top of ownNodesOf(unit, await unit.dumpTree())) {
    for (const node of flattened(top)) {
      if (node.isImplicit || node.range?.begin.offset === undefined) continue;
      if (!unit.ownFiles.has(unit.placeOf(node.range.begin.offset).file)) continue;
      if (node.kind === 'VarDecl' && node.storageClass !== 'static') variables.add(node.name);
      if (node.kind === 'TypedefDecl')
        typedefs.set(node.name, unit.textOf(node.range.begin.offset, endOf(node)));
      if (node.kind !== 'FunctionDecl') continue;
      const found = functionOf(unit, node);
      const key = found.hasCLinkage ? found.name : found.symbol;
      const earlier = functions.get(key);
      functions.set(key, earlier ? merged(earlier, found) : found);
    }
  }
  return { functions: [...functions.values()], variables: [...variables], typedefs };
}
