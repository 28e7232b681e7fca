import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { Failure, root } from './run.js';

const generated = new Set([
  '.git',
  'build',
  'coverage',
  'out',
  'host-js/dist',
  'examples/sqlite/out',
]);

/** The files at or under `path` that match `pattern`: sorted, and relative to the project's root. */
export function listFiles(path, pattern = /./) {
  const full = resolve(root, path);
  if (!existsSync(full)) return [];
  const name = relative(root, full);
  if (!statSync(full).isDirectory()) return pattern.test(name) ? [name] : [];
  return readdirSync(full)
    .filter((entry) => entry !== 'node_modules')
    .map((entry) => join(name, entry))
    .filter((entry) => !generated.has(entry))
    .sort()
    .flatMap((entry) => listFiles(entry, pattern));
}

/** A path as the user meant it: npm runs scripts from the root, wherever it was called. */
export const userPath = (path) => resolve(process.env.INIT_CWD ?? '.', path);

/** The C and JavaScript files under the paths of a command line; all of them if it has none. */
export function sourcesUnder(paths) {
  const missing = paths.find((path) => !existsSync(userPath(path)));
  if (missing !== undefined) throw new Failure(`no such file or folder: ${missing}`);
  const files = (paths.length ? paths.map(userPath) : [root]).flatMap((path) => listFiles(path));
  return {
    c: files.filter((file) => /\.(c|h|cpp|hpp)$/.test(file)),
    js: files.filter((file) => /\.([cm]?js|ts)$|^[^/]*\.json$/.test(file)),
  };
}
