// The generated files in host-js/dist. They are committed, so that a JS user needs no compiler.
// Toolchains differ, so what shows that they are current is a hash of their sources.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.js';
import { build } from './cmake.js';
import { emitDeclarations, shareBetweenFormats } from './declarations.js';
import { listFiles } from './files.js';
import { Failure, root } from './run.js';

export const dist = join(root, 'host-js/dist');

/** The preset that builds each core. */
export const cores = { 'memseg.wasm': 'wasi', 'memseg-threads.wasm': 'wasi-threads' };

const wasmSources = ['include', 'src', 'wasm', 'cmake/library.cmake', 'cmake/module.cmake'];

const parts = {
  wasm: {
    sources: wasmSources,
    async generate() {
      for (const [name, preset] of Object.entries(cores)) {
        const built = join(await build(preset, 'memseg_core'), name);
        writeFileSync(join(dist, name), readFileSync(built));
      }
    },
  },
  js: {
    // It holds the cores too.
    sources: ['host-js/src', 'tools/lib/bundle.js', 'tools/lib/private-names.js', ...wasmSources],
    generate: () => bundle(dist),
  },
  types: {
    sources: ['host-js/src', 'tsconfig.json', 'tools/lib/declarations.js', 'tools/lib/surface.js'],
    async generate() {
      await emitDeclarations(join(dist, 'types'));
      shareBetweenFormats(join(dist, 'types'));
    },
  },
};

export const partNames = Object.keys(parts);

const hashFile = (part) => join(dist, `${part}.sha256`);

function sourceHash(part) {
  const hash = createHash('sha256');
  for (const file of parts[part].sources.flatMap((path) => listFiles(path))) {
    // A checkout may have changed the line endings.
    hash.update(`${file}\0${readFileSync(join(root, file), 'utf8').replaceAll('\r\n', '\n')}\0`);
  }
  return hash.digest('hex');
}

export const isCurrent = (part) =>
  existsSync(hashFile(part)) && readFileSync(hashFile(part), 'utf8').trim() === sourceHash(part);

export async function generate(part) {
  mkdirSync(dist, { recursive: true });
  await parts[part].generate();
  writeFileSync(hashFile(part), `${sourceHash(part)}\n`);
}

/** The tests run the bundles, and not their sources. */
export function requireCurrent() {
  if (!isCurrent('js')) throw new Failure('the tests run host-js/dist: first `npm run dist -- js`');
}
