// Reading C: all that some headers declare, or all that one source defines.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { failAt } from '../failure.js';
import { isCpp, realPath } from '../files.js';
import { Comments, documentationOf } from './comments.js';
import { candidatesOf, evaluate } from './constants.js';
import { readDeclarations } from './declarations.js';
import { libcCauses } from './libc.js';
import { readMacros } from './macros.js';
import { askTypes, askValues, typeProbe, valueProbe } from './probes.js';
import { Unit } from './unit.js';
import { constantOf } from './values.js';

/** @import { Prototype } from '../notes/parse.js' */
/** @import { Comment } from './comments.js' */
/** @import { Declaration, Declarations, Variable } from './declarations.js' */
/** @import { Datum } from './object.js' */
/** @import { Probe } from './probes.js' */
/** @import { Type, Types, Use } from './types.js' */

/**
 * @typedef {object} Typed
 * @property {Type} type
 * @property {Comment[]} comments
 * @property {(number | undefined)[]} counts of each parameter that is declared as an array of a fixed size
 * @property {import('../plan/variables.js').Access} [access] if it stands for reading a variable
 * @property {Prototype} [prototype] if it is a note that declares it
 * @typedef {Declaration & Typed} CFunction
 */

/** @typedef {Variable & { use: Use, comments: Comment[] }} CVariable */

/**
 * @typedef {object} Reading
 * @property {CFunction[]} functions
 * @property {CFunction[]} imported those that a source declares and does not define
 * @property {CVariable[]} variables
 * @property {[name: string, target: string][]} aliases the macros that stand for a function or a variable
 * @property {[name: string, target: string][]} typeMacros the macros that stand for a typedef
 * @property {import('./constants.js').Constant[]} constants
 * @property {string[]} typeNames of all its own typedefs and tags
 * @property {Type[]} tagged its structs, unions and enums
 * @property {Type[]} included the complete structs and unions of the system's files
 * @property {(Types['typedefs'][number] & { text?: string })[]} typedefs those of its own files have a text
 * @property {Comment[]} comments all of them
 * @property {(place: { file?: string, line?: number }) => string} docAt
 * @property {[name: string, reason: string][]} omitted
 * @property {string[]} files its own
 * @property {'wasi' | 'emscripten'} libc the C library that it was read with
 * @property {() => Map<unknown, unknown>} libcCauses what each name that depends on the C library depends on
 */

const DECLARED = 'memseg_declared_';

/**
 * The C that declares a note's prototype, under a name that no macro has.
 * @type {(prototype: Prototype, prefix?: string) => string}
 */
export const declarationOf = ({ before, name, after, file, line }, prefix = DECLARED) =>
  `#line ${line} ${JSON.stringify(resolve(file))}\n${before} ${prefix}${name}${after}`;

/**
 * @typedef {object} Options
 * @property {boolean} isSource whether only what the unit defines is bound
 * @property {boolean} [holdsCode] whether a header is built alone, so that its static functions are private
 * @property {Prototype[]} prototypes
 * @property {string} name its own among the units
 */

/** @type {(it: Declaration | Variable, options: Options) => string | undefined} */
function reasonToOmit(it, { isSource, holdsCode }) {
  const isFunction = 'parameters' in it;
  if (!it.hasCLinkage) return 'it has C++ linkage; declare it extern "C"';
  if (!isFunction && it.isThreadLocal) return 'each thread has its own copy of it';
  if (!isFunction && it.symbol === 'memory') return "the module's memory is exported by that name";
  if (isSource && !it.isDefined) return 'no source defines it';
  if (!isFunction) return undefined;
  if (isSource && (it.isStatic || it.isInline))
    return 'only --header binds a static or inline function';
  if (it.isStatic && !it.isDefined) return 'it is static, and has no body';
  if (it.isStatic && !it.isInline && holdsCode) return 'it is static';
}

/**
 * Probes for the alignment of each named struct and union, which debug information omits.
 * @type {(unit: Unit, tagged: Type[]) => [Type, Probe][]}
 */
const alignmentProbes = (unit, tagged) =>
  tagged
    .filter(({ members, name, typedefs }) => members && (name || typedefs.length))
    // Skip the many templates and helpers of C++'s library, which a probe cannot name.
    .filter(
      ({ name, file = '' }) => !(unit.isCpp && unit.libcFiles.has(file) && /^$|^_|</.test(name)),
    )
    .map((type) => [
      type,
      valueProbe(unit, `__alignof__(${type.typedefs[0] ?? `${type.kind} ${type.name}`})`),
    ]);

/**
 * Probes for the size of each array parameter, unless that size is another parameter.
 * @type {(unit: Unit, it: Declaration) => (Probe | undefined)[]}
 */
const extentProbes = (unit, { parameters }) =>
  parameters.map(({ extent }) => {
    const words = extent?.match(/[\w$]+/g);
    const isFixed = extent && !parameters.some(({ name }) => name && words?.includes(name));
    return isFixed ? valueProbe(unit, extent) : undefined;
  });

/**
 * Asks the compiler for the types of some probes, and for the values of others and every alignment.
 * @type {(unit: Unit, ofTypes: Probe[], ofValues: Probe[], declared: Declarations) => Promise<{ types: Types, uses: Map<Probe, Use>, data: Map<Probe, Datum | undefined> }>}
 */
async function ask(unit, ofTypes, ofValues, { transparentUnions, memberTexts }) {
  const { types, uses } = await askTypes(unit, [...ofTypes, ...ofValues]);
  types.memberText = (...key) => memberTexts.get(key.join(':'));
  const alignments = alignmentProbes(unit, types.tagged);
  const valid = ofValues.filter((probe) => uses.has(probe));
  const data = await askValues(unit, [...valid, ...alignments.map(([, probe]) => probe)]);
  for (const [type, probe] of alignments) type.alignment = data.get(probe)?.bytes.readUInt32LE();
  for (const { file, line } of transparentUnions)
    for (const type of types.tagged)
      type.isTransparent ||= type.kind === 'union' && type.file === file && type.line === line;
  return { types, uses, data };
}

/** The comments of the files that a unit has read. @type {(unit: Unit, prototypes: Prototype[]) => { readable: string[], commentsOf: (file: string) => Comments | undefined }} */
function commentsIn(unit, prototypes) {
  const noteFiles = new Set(prototypes.map(({ file }) => realPath(file)));
  // A `#line` may name a file that is not there.
  const isReadable = (/** @type {string} */ file) => !noteFiles.has(file) && existsSync(file);
  /** @type {Map<string, Comments | undefined>} */
  const read = new Map();
  return {
    readable: [...unit.ownFiles].filter(isReadable),
    commentsOf(file) {
      if (!read.has(file)) read.set(file, isReadable(file) ? new Comments(file) : undefined);
      return read.get(file);
    },
  };
}

/**
 * @param {import('../toolchain/compile.js').Settings} settings
 * @param {string[]} files
 * @param {Options} options
 * @returns {Promise<Reading>}
 */
export async function readUnit(settings, files, options) {
  const { isSource, prototypes } = options;
  const unit = new Unit(settings, files, files.some(isCpp), options.name);
  const preamble = prototypes.map((it) => `${declarationOf(it)};`).join('\n');
  await unit.preprocess(unit.isCpp ? `extern "C" {\n${preamble}\n}` : preamble);
  const [declared, macros] = [await readDeclarations(unit), await readMacros(unit)];
  const source = isSource ? realPath(files[0]) : undefined;
  /** @type {Reading['omitted']} */
  const omitted = [];
  /** @param {Declaration | Variable} it */
  const isOffered = (it) => {
    const reason = reasonToOmit(it, options);
    const isPrivate = it.places[0].file === source && (it.isStatic || !it.isDefined);
    if (reason && !isPrivate) omitted.push([it.name, reason]);
    return !reason && !(isSource && it.name === 'main');
  };
  const functions = declared.functions.filter(isOffered);
  const imported = declared.functions.filter((it) => isSource && !it.isDefined && it.hasCLinkage);
  const variables = declared.variables.filter((it) => !it.isStatic && isOffered(it));
  const symbols = new Set([...functions, ...variables].map(({ name }) => name));
  const aliases = macros.filter(({ expansion = '' }) => symbols.has(expansion));
  const others = macros.filter(({ expansion = '' }) => !symbols.has(expansion));

  const candidates = candidatesOf(unit, others, declared);
  const typeProbes = new Map(
    [...functions, ...imported, ...variables].map((it) => [it, typeProbe(it.name)]),
  );
  const extents = new Map([...functions, ...imported].map((it) => [it, extentProbes(unit, it)]));
  const ofValues = [...candidates.map(({ probe }) => probe), ...[...extents.values()].flat()];
  const { types, uses, data } = await ask(
    unit,
    [...typeProbes.values()],
    ofValues.filter((it) => !!it),
    declared,
  );

  const { readable, commentsOf } = commentsIn(unit, prototypes);
  /** @type {Reading['docAt']} */
  const docAt = ({ file = '', line = 0 }) =>
    documentationOf((unit.ownFiles.has(file) && commentsOf(file)?.of(line, line)) || []);
  /** @type {<T extends Declaration | Variable>(it: T) => (T & { use: Use, comments: Comment[] })[]} */
  const typed = (it) => {
    const use = uses.get(/** @type {Probe} */ (typeProbes.get(it)))?.type.of;
    if (!use) omitted.push([it.name, 'its name alone does not give its type']);
    const comments = it.places.flatMap((at) => commentsOf(at.file)?.of(at.line, at.lastLine) ?? []);
    return use ? [{ ...it, use, comments }] : [];
  };
  /** @param {Probe | undefined} probe */
  const countOf = (probe) => {
    const [use, datum] = probe ? [uses.get(probe), data.get(probe)] : [];
    return (use && datum && Number(constantOf(datum, use.type, false))) || undefined;
  };
  /** @type {(it: Declaration) => CFunction[]} */
  const typedFunction = (it) =>
    typed(it).map(({ use, ...rest }) => {
      const prototype = prototypes.find(({ name }) => it.name === DECLARED + name);
      const [name, text] = [prototype?.name ?? it.name, it.text.replace(DECLARED, '')];
      return {
        ...rest,
        name,
        text,
        type: use.type,
        counts: (extents.get(it) ?? []).map(countOf),
        prototype,
      };
    });

  for (const { name, isFunction, body, expansion } of others) {
    if (isFunction) omitted.push([name, 'it is a macro with parameters; declare it in a note']);
    else if (!expansion)
      omitted.push([name, body ? 'it is a macro that is no constant' : 'it is an empty macro']);
  }
  const constants = candidates.flatMap((it) => {
    const isInSource = it.place.file === source;
    const found = evaluate(it, uses.get(it.probe), data.get(it.probe), isInSource);
    if (typeof found !== 'string')
      return [
        { name: it.name, ...found, doc: docAt(it.place), isEnumerator: it.kind === 'enumerator' },
      ];
    if (!isInSource || it.kind !== 'static') omitted.push([it.name, found]);
    return [];
  });
  const bound = functions.flatMap(typedFunction);
  const missing = prototypes.find((prototype) => !bound.some((it) => it.prototype === prototype));
  if (missing) failAt(missing, `this declares no function called ${missing.name}`);
  return {
    functions: bound,
    imported: imported.flatMap(typedFunction),
    variables: variables.flatMap(typed),
    aliases: aliases.map(({ name, expansion = '' }) => [name, expansion]),
    typeMacros: others.flatMap(({ name, expansion = '' }) =>
      declared.typedefs.has(expansion) ? [[name, expansion]] : [],
    ),
    constants,
    typeNames: [...declared.typedefs.keys(), ...declared.tags],
    tagged: types.tagged.filter(({ file = '' }) => unit.ownFiles.has(file)),
    included: types.tagged.filter(({ file = '', members }) => members && !unit.ownFiles.has(file)),
    typedefs: types.typedefs.map((it) => ({ ...it, text: declared.typedefs.get(it.name) })),
    comments: readable.flatMap((file) => commentsOf(file)?.all ?? []),
    docAt,
    omitted,
    files: readable,
    libc: settings.toolchain.isEmscripten ? 'emscripten' : 'wasi',
    libcCauses: () => libcCauses(unit, types, declared.definitions, commentsOf),
  };
}
