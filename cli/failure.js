// What goes wrong through the user's input, and so is told in one message with no stack trace.

import { isAbsolute, relative } from 'node:path';

/** @typedef {{ file: string, line: number }} Place */

export class Failure extends Error {}

/**
 * A path as the user would write it: from the working folder, if it is inside that.
 * @param {string} path
 */
export function shown(path) {
  const inside = isAbsolute(path) ? relative(process.cwd(), path) : path;
  return inside.startsWith('..') && isAbsolute(path) ? path : inside;
}

/** @type {(place: Place, message: string) => never} */
export function failAt({ file, line }, message) {
  throw new Failure(`${shown(file)}:${line}: ${message}`);
}

/**
 * Runs a command, and tells the user of its failure. Any other exception is a fault of ours.
 * @param {() => Promise<unknown>} command
 */
export async function reportingFailure(command) {
  try {
    await command();
  } catch (error) {
    // A system call that fails, as on a full disk, names its own file.
    if (!(error instanceof Failure || (error instanceof Error && 'syscall' in error))) throw error;
    console.error(`memseg: ${error.message}`);
    process.exitCode = 1;
  }
}
