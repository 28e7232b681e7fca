// Compares the functions of a linked module with their declarations. C lets a source define a
// function with a different type than its header declares, and Wasm would then silently convert the
// arguments.

import { printType } from '../../host-js/src/module/functions.js';
import { withSections } from '../../host-js/src/module/sections.js';
import { Failure, shown } from '../failure.js';

const [TYPES, IMPORTS, FUNCTIONS, EXPORTS] = [1, 2, 3, 7];

/** @type {Record<number, string>} */
const LETTERS = { 127: 'i', 126: 'j', 125: 'f', 124: 'd' };

const KINDS = ['function', 'table', 'memory', 'global', 'tag'];

/**
 * Parses the imports itself, because this Node may lack a feature that the module uses.
 * @param {Uint8Array} bytes of a module
 */
export function importsOf(bytes) {
  /** @type {{ module: string, name: string, kind: string }[]} */
  const imports = [];
  withSections(bytes, (id, section) => {
    const text = () => `${Buffer.from(section.counted())}`;
    for (let count = id === IMPORTS ? section.number() : 0; count > 0; count--) {
      const [module, name, kind] = [text(), text(), KINDS[section.number()]];
      imports.push({ module, name, kind });
      if (kind !== 'function' && kind !== 'memory') section.number();
      const last = section.number();
      if (kind !== 'table' && kind !== 'memory') continue;
      // That flag says whether a maximum follows the minimum.
      for (let limits = last & 1 ? 2 : 1; limits > 0; limits--) section.number();
    }
    return undefined;
  });
  return imports;
}

/**
 * A module's exports, each with its Wasm type if it is a function that the module defines.
 * @param {Uint8Array} bytes
 */
export function exportedTypes(bytes) {
  /** @type {string[]} */
  const types = [];
  /** @type {(string | undefined)[]} */
  const functions = importsOf(bytes).flatMap(({ kind }) =>
    kind === 'function' ? [undefined] : [],
  );
  /** @type {Map<string, string | undefined>} */
  const exported = new Map();
  withSections(bytes, (id, section) => {
    const count = [TYPES, FUNCTIONS, EXPORTS].includes(id) ? section.number() : 0;
    const letters = () => [...section.counted()].map((code) => LETTERS[code] ?? '?').join('');
    for (let i = 0; i < count; i++) {
      if (id === FUNCTIONS) functions.push(types[section.number()]);
      else if (id === TYPES) {
        const [, parameters, result] = [section.number(), letters(), letters()];
        types.push((result || 'v') + parameters);
      } else {
        const [name, kind, index] = [section.counted(), section.number(), section.number()];
        exported.set(`${Buffer.from(name)}`, kind === 0 ? functions[index] : undefined);
      }
    }
    return undefined;
  });
  return exported;
}

/**
 * @param {{ name: string, symbol: string, wasm: string, where: string }[]} declared
 * @param {Map<string, string | undefined>} exported
 */
export function checkTypes(declared, exported) {
  const problems = declared.flatMap(({ name, symbol, wasm, where }) => {
    const actual = exported.get(symbol) ?? wasm;
    return actual === wasm
      ? []
      : [
          `${where}: ${name} is declared as ${printType(wasm)} in Wasm, but is defined as ${printType(actual)}`,
        ];
  });
  if (problems.length > 0)
    throw new Failure(
      `${problems.join('\n')}\nInclude the header in the source, or leave it out with a "skip" note.`,
    );
}

/**
 * The part of a plan that `checkTypes` needs.
 * @param {import('../plan/module.js').Plan} plan
 */
export const declaredTypes = ({ functions }) =>
  functions.map(({ name, symbol, signature, from: { places } }) => ({
    name,
    symbol,
    wasm: signature.wasm,
    where: `${shown(places[0].file)}:${places[0].line}`,
  }));
