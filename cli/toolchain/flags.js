// The flags that the command shares with CMake, from wasm/flags.cmake.

import { join } from 'node:path';
import { packageRoot, readText } from '../files.js';

const text = readText(join(packageRoot, 'wasm/flags.cmake')).replace(/#.*/g, '');

const LISTS = Object.fromEntries(
  [...text.matchAll(/set\(_memseg_(\w+)([^)]*)\)/g)].map(([, name, flags]) => [name, flags]),
);

/**
 * @param {string} name of a list there, without its prefix
 * @param {Record<string, number>} [values] for its placeholders
 */
export const flagsFor = (name, values = {}) =>
  LISTS[name]
    .replace(/@(\w+)@/g, (_, key) => `${values[key]}`)
    .trim()
    .split(/\s+/);

/**
 * The values of the placeholders.
 * @param {{ stackSize?: number, maxMemory?: number }} settings
 */
export const sizesOf = ({ stackSize = 65536, maxMemory = Infinity }) => ({
  STACK_SIZE: stackSize,
  MAX_MEMORY: Math.min(maxMemory, Number(flagsFor('most_memory')[0])),
});
