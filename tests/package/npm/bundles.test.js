// The built entry points: what a program for the browser ships, minified and gzipped, and the maps.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { bare, install, pack } from './install.js';

const project = await install('measured', (await pack()).path);
const input = join(project, 'program.js');

const bundlers = {
  async Vite() {
    const build = { write: false, rolldownOptions: { input } };
    const { output } = await vite.build({
      root: project,
      configFile: false,
      logLevel: 'error',
      build,
    });
    return output[0].code;
  },
  async esbuild() {
    const options = { bundle: true, minify: true, format: 'esm', write: false };
    return (await esbuild.build({ entryPoints: [input], ...options })).outputFiles[0].text;
  },
};

async function bundle(t, bundler, program) {
  writeFileSync(input, program);
  const code = await bundlers[bundler]();
  const size = gzipSync(code, { level: 9 }).length;
  t.diagnostic(`${bundler}: ${size} bytes`);
  return { code, size };
}

const CALL = "globalThis.open = (m) => attach(m).bind('sum', [c.in(c.u8), c.lengthOf(0)], c.u32);";

test('Segment alone takes at most 7.5 KB', async (t) => {
  for (const bundler of Object.keys(bundlers)) {
    const { size } = await bundle(
      t,
      bundler,
      "import { Segment } from 'memseg'; globalThis.S = Segment;",
    );
    assert.ok(size <= 7500, `${size} bytes`);
  }
});

// The goal is 25 KB. bench/README.md says what stands in its way.
test('attach with one bound buffer call has not grown past 32 KB', async (t) => {
  const { size } = await bundle(t, 'Vite', `import { attach, c } from 'memseg'; ${CALL}`);
  assert.ok(size <= 32_000, `${size} bytes`);
});

test("a bundle's attach names what it lacks, which development and memseg/full have", async () => {
  const outcomes = async (specifier, conditions) => {
    const program = `import { attach } from '${specifier}';
      const plain = { memory: new WebAssembly.Memory({ initial: 1 }) };
      const linked = { ...plain, calledRun: true, _mseg_abi_version() {}, memsegImports: {} };
      for (const [module, debug] of [[plain, true], [linked, false]]) {
        try { console.log(attach(module, { debug }).stats().openArenas); } catch ({ message }) { console.log(message); }
      }`;
    const stdin = { contents: program, resolveDir: project };
    await esbuild.build({ stdin, bundle: true, format: 'esm', conditions, outfile: input });
    return bare(project, 'node', input);
  };
  const lacking = "unsupported: .*import attach from 'memseg/full'\n";
  assert.match(await outcomes('memseg'), new RegExp(`^${lacking}${lacking}$`));
  assert.match(await outcomes('memseg', ['development', 'module']), new RegExp(`^0\n${lacking}$`));
  assert.match(await outcomes('memseg/full'), /^0\nbusy: .*attached already/);
});

test('a program ships neither the compiler nor the kinds that it does not use', async (t) => {
  const signs = { compiler: 'use strict', strings: 'a C string', structs: 'members of a union' };
  const found = ({ code }) => Object.keys(signs).filter((part) => code.includes(signs[part]));
  const all = "import * as memseg from 'memseg'; globalThis.all = memseg;";
  assert.deepEqual(found(await bundle(t, 'Vite', all)), Object.keys(signs));
  assert.deepEqual(
    found(await bundle(t, 'Vite', `import { attach, c } from 'memseg'; ${CALL}`)),
    [],
  );
  // esbuild keeps the whole of a namespace that is imported by name.
  const apart = `import { attach } from 'memseg'; import * as c from 'memseg/c'; ${CALL}`;
  assert.deepEqual(found(await bundle(t, 'esbuild', apart)), []);
});

test("a stack trace leads through the source maps to the library's sources", async () => {
  const program = `import { Segment } from 'memseg';
    try { Segment.of(new ArrayBuffer(1)).getI32(0); } catch ({ stack }) { console.log(stack); }`;
  writeFileSync(input, program);
  const stack = await bare(project, 'node', '--enable-source-maps', input);
  assert.match(stack, /checkBounds .*memseg.host-js.src.memory.access\.js:\d+/);
});

test('`memseg/c` is the same c in Node too', async () => {
  const program = `import { c } from 'memseg'; import * as apart from 'memseg/c';
    console.log(Object.keys(c).length > 20, Object.keys(c).filter((name) => c[name] !== apart[name]));`;
  writeFileSync(input, program);
  assert.equal(await bare(project, 'node', input), 'true []\n');
});
