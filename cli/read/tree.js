// Gets the compiler's syntax tree of a unit, as JSON. The tree is a thousand times the size of its
// source, so the compiler is given as little source as possible.

import { MAX_DEPTH } from '../../host-js/src/layout/layout.js';
import { failAt } from '../failure.js';

/** @import { Unit } from './unit.js' */

/**
 * The tree expands every typedef in full, so its size is cubic in the length of a typedef chain.
 * @param {Unit} unit
 */
function checkTypedefs(unit) {
  /** @type {Map<string, number>} */
  const depths = new Map();
  for (const { 0: text, index } of unit.text.matchAll(/\btypedef\b[^;{]*;/g)) {
    const place = unit.placeOf(index);
    if (unit.libcFiles.has(place.file)) continue;
    const words = text.match(/[\w$]+/g) ?? [];
    const depth = 1 + words.reduce((most, word) => Math.max(most, depths.get(word) ?? 0), 0);
    if (depth > MAX_DEPTH) failAt(place, `typedefs nest at most ${MAX_DEPTH} deep`);
    const [, name] = /\(\s*\*[\s*]*([\w$]+)/.exec(text) ?? /([\w$]+)\s*[[(;]/.exec(text) ?? [];
    if (name && !depths.has(name)) depths.set(name, depth);
  }
}

/**
 * The compiler prints the whole tree even after an error. The outline can cause a false error where
 * a declaration takes the size of a table, and real errors are found when the whole text is
 * compiled.
 * @type {(unit: Unit, outcome: import('./unit.js').Outcome) => Buffer}
 */
const treeIn = (unit, outcome) =>
  unit.outputOf({ ...outcome, isOk: /\n\}\s*$/.test(`${outcome.output.subarray(-8)}`) });

/** @param {Unit} unit */
export async function dumpTree(unit) {
  checkTypedefs(unit);
  const dump = ['-ast-dump=json'];
  if (!unit.isCpp) return treeIn(unit, await unit.parse(unit.outline, '', dump));
  // The tree of C++'s library is hundreds of megabytes, so precompile it: a precompiled header's
  // tree is not printed.
  const [library, rest] = unit.splitOutline();
  const header = `${unit.path}.pch`;
  const lenient = '-fallow-pch-with-compiler-errors';
  await unit.parse(library, '-library', ['-emit-pch', lenient, `-o${header}`]);
  return treeIn(unit, await unit.parse(rest, '', ['-include-pch', header, lenient, ...dump]));
}

/**
 * The top-level declarations, except the C library's. The tree may be too large for one string, so
 * each declaration is cut out by its indentation and parsed separately.
 * @type {(unit: Unit, tree: Buffer) => Generator<any>}
 */
export function* nodesOf(unit, tree) {
  const [OPEN, CLOSE] = ['\n    {', '\n    }'];
  for (let start = tree.indexOf(OPEN), end = 0; start >= 0; start = tree.indexOf(OPEN, end)) {
    end = tree.indexOf(CLOSE, start) + CLOSE.length;
    const head = tree.toString('latin1', start, Math.min(end, start + 400));
    const offset = /"offset": (\d+)/.exec(head)?.[1];
    if (offset && !unit.libcFiles.has(unit.placeOf(Number(offset)).file))
      yield JSON.parse(tree.toString('utf8', start, end));
  }
}
