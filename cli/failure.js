// What goes wrong through the user's input, and so is told in one message with no stack trace.

import { isAbsolute, relative } from 'node:path';

/** @typedef {{ file: string, line: number }} Place */

export class Failure extends Error {
  /** Where the mistake is, if it is in a note. @type {Place | undefined} */
  place;
  /** The failures that this one reports together. @type {Failure[]} */
  parts = [this];
}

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
  throw Object.assign(new Failure(`${shown(file)}:${line}: ${message}`), { place: { file, line } });
}

/** Collects failures, so that one run reports every mistake in the notes. */
export class Mistakes {
  /**
   * Keyed by message, because every function that uses a type meets that type's mistake.
   * @type {Map<string, Failure>}
   */
  #found = new Map();

  /** Records a Failure, and rethrows any other exception. @param {unknown} error */
  add(error) {
    if (!(error instanceof Failure)) throw error;
    for (const part of error.parts) this.#found.set(part.message, part);
  }

  /** Runs a step, and returns undefined if it fails. @type {<T>(step: () => T) => T | undefined} */
  attempt(step) {
    try {
      return step();
    } catch (error) {
      this.add(error);
    }
  }

  /** Throws if any failure was recorded. */
  check() {
    if (this.#found.size > 0) throw this.together();
  }

  /** Combines the recorded failures into one, ordered by line. */
  together() {
    const parts = [...this.#found.values()];
    const files = parts.map(({ place }) => place?.file);
    parts.sort(
      ({ place: a }, { place: b }) =>
        files.indexOf(a?.file) - files.indexOf(b?.file) || (a?.line ?? 0) - (b?.line ?? 0),
    );
    return Object.assign(new Failure(parts.map(({ message }) => message).join('\n')), { parts });
  }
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
