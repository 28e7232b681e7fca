// The command's files: the package's own, the user's inputs, and a folder to work in.

import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure, shown } from './failure.js';

/** The folder of the installed package, which has the C library's sources. */
export const packageRoot = fileURLToPath(new URL('..', import.meta.url));

/** @param {string} path */
export function checkFile(path) {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile())
    throw new Failure(`${shown(path)}: ${found ? 'it is not a file' : 'no such file'}`);
}

/**
 * A file's canonical path, whichever links lead to it. The file may not exist, if a `#line` names
 * it.
 * @param {string} path
 */
export const realPath = (path) => (existsSync(path) ? realpathSync.native(path) : resolve(path));

/** @param {string} path */
export const readText = (path) => new TextDecoder().decode(readFileSync(path));

/** @param {string} path */
export const isCpp = (path) => /\.(cc|cpp|cxx|c\+\+|C|hh|hpp|hxx)$/.test(path);

/**
 * Calls `use` with a new folder, and removes that afterwards.
 * @type {<T>(use: (folder: string) => Promise<T>) => Promise<T>}
 */
export async function inWorkFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), 'memseg-'));
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  process.once('exit', remove);
  try {
    return await use(folder);
  } finally {
    remove();
  }
}
