// The modules built from tests/js/fixtures. A name is 'core/NAME' or 'plain/NAME'.
import { assert, fileUrl, readBytes } from './platform.js';

const pathOf = (name) => `build/wasi/tests/js/fixtures/${name}.wasm`;
const compiled = new Map();

export const fixtureUrl = (name) => fileUrl(pathOf(name));

export const fixtureBytes = (name) =>
  readBytes(pathOf(name)).catch((cause) => {
    throw new Error(`no fixture ${name}: "npm test -- js-node" builds them`, { cause });
  });

/** The compiled WebAssembly.Module. */
export function fixture(name) {
  if (!compiled.has(name)) compiled.set(name, fixtureBytes(name).then(WebAssembly.compile));
  return compiled.get(name);
}

/** Formatting text links these in, and never calls them. */
const refuse = () => assert.fail('C used a file');
const NO_FILES = {
  wasi_snapshot_preview1: { fd_close: refuse, fd_seek: refuse, fd_write: refuse },
};

/** A new, initialised Instance of a plain fixture. */
export async function instantiate(name, imports = NO_FILES) {
  const instance = await WebAssembly.instantiate(await fixture(name), imports);
  instance.exports._initialize?.();
  return instance;
}
