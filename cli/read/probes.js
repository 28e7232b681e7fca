// Asks the compiler questions. Each question, or probe, is a line of C that defines a variable. The
// answer is that variable's type in the debug information, or its bytes in an object file.

import { readFileSync } from 'node:fs';
import { variablesOf } from './object.js';
import { Types } from './types.js';

/** @import { Datum } from './object.js' */
/** @import { Unit } from './unit.js' */
/** @import { Use } from './types.js' */

/** @typedef {(variable: string) => string} Probe */

const DEBUG_INFORMATION = ['-g', '-fstandalone-debug', '-fno-eliminate-unused-debug-types'];

/**
 * The probe for a constant expression. C++ would also take one that is worked out when the program starts.
 * @type {(unit: Unit, expression: string) => Probe}
 */
export const valueProbe = (unit, expression) => (variable) =>
  `__attribute__((used)) ${unit.isCpp ? 'constexpr' : 'const'} __typeof__((${expression})) ${variable} = ${expression};`;

/**
 * A probe that points to a function or a variable, to find its type.
 * @type {(name: string) => Probe}
 */
export const typeProbe = (name) => (variable) =>
  `__attribute__((used)) __typeof__(${name}) *${variable};`;

/** A probe that points to a variable, to find its value. @type {(name: string) => Probe} */
export const addressProbe = (name) => (variable) =>
  `__attribute__((used)) __typeof__(${name}) *${variable} = &${name};`;

/** @param {number} index */
const variableFor = (index) => `memseg_probe_${index}`;

/**
 * Compiles the probes, dropping those that are errors and trying again until the rest compile.
 * @type {(unit: Unit, probes: Probe[], flags: string[]) => Promise<Buffer>}
 */
async function compile(unit, probes, flags) {
  const lines = probes.map((probe, index) => probe(variableFor(index)));
  for (;;) {
    const outcome = await unit.compile(lines, flags);
    const failed = outcome.failed.filter((index) => lines[index]);
    if (failed.length === 0) return unit.outputOf(outcome);
    for (const index of failed) lines[index] = '';
  }
}

/**
 * All of a unit's types, and the type of each probe that compiles.
 * @type {(unit: Unit, probes: Probe[]) => Promise<{ types: Types, uses: Map<Probe, Use> }>}
 */
export async function askTypes(unit, probes) {
  // Otherwise the compiler takes its folder from PWD, which may spell the path differently.
  const flags = ['-S', '-emit-llvm', ...DEBUG_INFORMATION, '-fdebug-compilation-dir=.', '-o', '-'];
  const types = new Types((await compile(unit, probes, flags)).toString('latin1'));
  const uses = new Map();
  for (const [index, probe] of probes.entries()) {
    const use = types.ofVariable(variableFor(index));
    if (use) uses.set(probe, use);
  }
  return { types, uses };
}

/**
 * The bytes of each probe that compiles.
 * @type {(unit: Unit, probes: Probe[]) => Promise<Map<Probe, Datum | undefined>>}
 */
export async function askValues(unit, probes) {
  if (probes.length === 0) return new Map();
  const object = `${unit.path}.o`;
  await compile(unit, probes, ['-c', '-g0', '-o', object]);
  // C++ puts a prefix before the name of a constant.
  const variables = new Map(
    [...variablesOf(readFileSync(object))].map(([name, it]) => [name.replace(/^_ZL\d+/, ''), it]),
  );
  return new Map(probes.map((probe, index) => [probe, variables.get(variableFor(index))]));
}
