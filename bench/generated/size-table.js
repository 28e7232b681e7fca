// What the user writes beyond plain C, and what a page then ships.
import { gzipSync } from 'node:zlib';
import { folder, read } from './build.js';
import { readmeExample, source } from './sources.js';

const kB = (bytes) => `${(bytes.length / 1000).toFixed(1)} KB`;
const gzipped = (bytes) => gzipSync(bytes, { level: 9 });
const notesIn = (text) => text.match(/@memseg/g).length;
const codeLinesIn = (text) => text.split('\n').filter((line) => !/^\s*(\/\/|$)/.test(line)).length;

/** A program that opens a module, with all that it imports, minified. */
async function bundled(file) {
  const { build } = await import('esbuild');
  const options = { bundle: true, minify: true, format: 'esm', write: false };
  const contents = `import open from './${file}'; globalThis.open = open;`;
  return (await build({ stdin: { contents, resolveDir: folder }, ...options })).outputFiles[0]
    .contents;
}

export async function sizeTable() {
  const modules = [
    ["The README's `scale`", 'scale.js', notesIn(readmeExample())],
    ['Five functions, memseg', 'five.js', notesIn(source('five.c'))],
    ['Five functions, Embind', 'embind.mjs', codeLinesIn(source('emscripten-bind.cpp'))],
    ['600 functions, memseg', 'many.js', notesIn(read('many.c').toString())],
  ];
  const rows = [];
  for (const [name, file, lines] of modules) {
    const wasm = read(file.replace(/\.m?js$/, '.wasm'));
    const sizes = [read(file), gzipped(await bundled(file)), wasm, gzipped(wasm)];
    rows.push([name, `${lines}`, ...sizes.map(kB)]);
  }
  return {
    title: 'Lines and bytes',
    head: ['Module', 'Lines beyond the C', 'JS as generated', 'JS shipped', 'Wasm', 'Wasm gzipped'],
    rows,
  };
}
