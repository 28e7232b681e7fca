// Reading C: all that some headers declare, or all that one source defines.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { failAt } from '../failure.js';
import { isCpp } from '../files.js';
import { Comments, documentationOf } from './comments.js';
import { readDeclarations } from './declarations.js';
import { ask, functionProbe, unfitMacros, valueProbe } from './probes.js';
import { Unit } from './unit.js';

/** @import { Prototype } from '../notes/parse.js' */
/** @import { Comment } from './comments.js' */
/** @import { Declaration } from './declarations.js' */
/** @import { Value } from './probes.js' */
/** @import { Type, Types } from './types.js' */

/**
 * @typedef {object} Typed
 * @property {Type} type
 * @property {Comment[]} comments
 * @property {(number | undefined)[]} counts of each parameter that is declared as an array of a fixed size
 * @property {Prototype} [prototype] if it is a note that declares it
 * @typedef {Declaration & Typed} CFunction
 */

/**
 * @typedef {object} Reading
 * @property {CFunction[]} functions
 * @property {{ name: string, value: Value, doc: string }[]} constants
 * @property {Type[]} tagged its structs, unions and enums
 * @property {(Types['typedefs'][number] & { text?: string })[]} typedefs those of its own files have a text
 * @property {Comment[]} comments all of them
 * @property {(place: { file?: string, line?: number }) => string} docAt
 * @property {[name: string, reason: string][]} omitted
 * @property {string[]} files its own
 */

const DECLARED = 'memseg_declared_';

/**
 * The C that declares a note's prototype, under a name that no macro has.
 * @type {(prototype: Prototype, prefix?: string) => string}
 */
export const declarationOf = ({ before, name, after, file, line }, prefix = DECLARED) =>
  `#line ${line} ${JSON.stringify(resolve(file))}\n${before} ${prefix}${name}${after}`;

/** @type {(it: Declaration) => string | undefined} */
function reasonToOmit({ hasCLinkage, isStatic, isDefined }) {
  if (!hasCLinkage) return 'it has C++ linkage; declare it extern "C"';
  if (isStatic && !isDefined) return 'it is static, and has no body';
}

/**
 * Asks for the alignment of each struct and union that has a name, which debug information leaves out.
 * @type {(unit: Unit, tagged: Type[]) => Promise<void>}
 */
async function askAlignments(unit, tagged) {
  const named = tagged.filter(
    ({ members, name, typedefs }) => members && (name || typedefs.length),
  );
  if (named.length === 0) return;
  const probes = named.map(({ kind, name, typedefs }) =>
    valueProbe(unit, `__alignof__(${typedefs[0] ?? `${kind} ${name}`})`),
  );
  const undefines = named.map(({ name, typedefs }) => `#undef ${typedefs[0] ?? name}`);
  const { answers } = await ask(unit, '', [...undefines, ...probes]);
  for (const [i, type] of named.entries())
    type.alignment = /** @type {number | undefined} */ (answers.get(probes[i])?.value);
}

/**
 * @param {import('../toolchain/compile.js').Settings} settings
 * @param {string[]} files
 * @param {{ isSource: boolean, prototypes: Prototype[], name: string }} options `name` is its own among the units
 * @returns {Promise<Reading>}
 */
export async function readUnit(settings, files, { isSource, prototypes, name }) {
  const unit = new Unit(settings, files, files.some(isCpp), name);
  const declared = prototypes.map((it) => `${declarationOf(it)};`).join('\n');
  const preamble = unit.isCpp ? `extern "C" {\n${declared}\n}` : declared;
  await unit.preprocess(preamble);
  const { functions: all, variables, typedefs: texts } = await readDeclarations(unit);
  /** @type {Reading['omitted']} */
  const omitted = variables.map((name) => [name, 'it is a variable']);

  const isOffered = (/** @type {Declaration} */ it) =>
    it.name.startsWith(DECLARED) ||
    (it.isDefined && !it.isStatic && !it.isInline && it.name !== 'main');
  const declarations = all
    .filter((it) => !isSource || isOffered(it))
    .filter((it) => {
      const reason = reasonToOmit(it);
      if (reason) omitted.push([it.name, reason]);
      return !reason;
    });
  const unfit = unfitMacros(unit.macros);
  const macros = [...unit.macros.values()].filter(({ file }) => unit.ownFiles.has(file));
  const valueProbes = macros.map((it) =>
    it.isFunction || !it.body || unfit.has(it.name) ? '' : valueProbe(unit, it.name),
  );
  const extentProbes = declarations.map(({ parameters }) =>
    parameters.map(({ extent }) => (extent ? valueProbe(unit, extent) : '')),
  );
  const typeProbes = declarations.map(({ name }) => functionProbe(name));
  const undefines = declarations.map(({ name }) => `#undef ${name}`);
  const { types, answers } = await ask(unit, preamble, [
    ...valueProbes,
    ...extentProbes.flat(),
    ...undefines,
    ...typeProbes,
  ]);
  await askAlignments(unit, types.tagged);
  /** @param {import('./probes.js').Probe | ''} probe */
  const valueOfProbe = (probe) => (probe ? answers.get(probe)?.value : undefined);

  // A `#line` may name a file that is not there.
  const noteFiles = new Set(prototypes.map(({ file }) => resolve(file)));
  const readable = [...unit.ownFiles].filter((file) => !noteFiles.has(file) && existsSync(file));
  const comments = new Map(readable.map((file) => [file, new Comments(file)]));
  /** @type {Reading['docAt']} */
  const docAt = ({ file = '', line = 0 }) =>
    documentationOf(comments.get(file)?.of(line, line) ?? []);

  const constants = macros.flatMap((macro, i) => {
    const value = valueOfProbe(valueProbes[i]);
    if (value !== undefined) return [{ name: macro.name, value, doc: docAt(macro) }];
    const reason = macro.isFunction
      ? 'it is a macro with parameters; declare it in a note'
      : macro.body
        ? 'it is a macro that is no constant'
        : 'it is an empty macro';
    omitted.push([macro.name, reason]);
    return [];
  });
  const functions = declarations.flatMap((it, i) => {
    const type = answers.get(typeProbes[i])?.use.type.of?.type;
    const prototype = prototypes.find(({ name }) => it.name === DECLARED + name);
    if (!type) omitted.push([it.name, 'its name alone does not give its type']);
    if (!type) return [];
    const own = it.places.flatMap(
      ({ file, line, lastLine }) => comments.get(file)?.of(line, lastLine) ?? [],
    );
    const isFixed = (/** @type {string} */ extent) =>
      !it.parameters.some(({ name }) => name && extent.match(/[\w$]+/g)?.includes(name));
    const counts = it.parameters.map(({ extent = '' }, j) =>
      isFixed(extent) ? Number(valueOfProbe(extentProbes[i][j])) || undefined : undefined,
    );
    return [
      {
        ...it,
        name: prototype?.name ?? it.name,
        text: it.text.replace(DECLARED, ''),
        type,
        comments: own,
        counts,
        prototype,
      },
    ];
  });
  const missing = prototypes.find(
    (prototype) => !functions.some((it) => it.prototype === prototype),
  );
  if (missing) failAt(missing, `this declares no function called ${missing.name}`);
  return {
    functions,
    constants,
    tagged: types.tagged.filter(({ file = '' }) => unit.ownFiles.has(file)),
    typedefs: types.typedefs.map((it) => ({ ...it, text: texts.get(it.name) })),
    comments: [...comments.values()].flatMap(({ all }) => all),
    docAt,
    omitted,
    files: readable,
  };
}
