import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'memseg';
import { convertNatively } from '../../../examples/convert/native.js';
import { convertByCopy, convertByView } from '../../../examples/convert/wasm.js';
import { buildDir, capture, llvm, run } from '../../../tools/lib/index.js';

const program = buildDir('native', 'examples/convert/convert_native');
const module = buildDir('wasi', 'examples/convert/convert.wasm');
const runtime = await load(module);

const ways = {
  'natively by copy': (pixels) => convertNatively(program, 'copy', pixels),
  'natively by view': (pixels) => convertNatively(program, 'view', pixels),
  'in Wasm by copy': (pixels) => convertByCopy(runtime, pixels),
  'in Wasm by view': (pixels) => convertByView(runtime, pixels),
};

const CSS_SEPIA = [
  [0.393, 0.769, 0.189],
  [0.349, 0.686, 0.168],
  [0.272, 0.534, 0.131],
];

function exactSepia(source, at) {
  if (at % 4 === 3) return source[at];
  const pixel = source.subarray(at - (at % 4));
  const sum = CSS_SEPIA[at % 4].reduce((total, weight, i) => total + weight * pixel[i], 0);
  return Math.min(255, sum);
}

for (const [way, convert] of Object.entries(ways)) {
  test(`the kernel gives sepia ${way}, on each side of a vector's and a strip's end`, async () => {
    for (const count of [0, 1, 7, 16383, 16384, 16385, 40001]) {
      const source = Uint8Array.from(
        { length: count * 4 },
        (_, i) => Math.imul(i, 2654435761) >>> 24,
      );
      const { pixels, bytesCopied } = await convert(source);
      assert.equal(pixels.length, source.length);
      const wrong = pixels.findIndex((value, at) => Math.abs(value - exactSepia(source, at)) >= 1);
      assert.equal(wrong, -1, `of ${count} pixels`);
      assert.equal(bytesCopied, way.endsWith('copy') ? 2 * source.length : 0);
    }
    assert.equal(runtime.stats().liveBytes, 0);
  });

  test(`the kernel refuses a part of a pixel ${way}`, async () => {
    await assert.rejects(async () => convert(new Uint8Array(6)), /bounds/);
  });
}

test('the kernel in the Wasm module is vectorised', async () => {
  assert.match(await capture('wasm2wat', [module]), /i32x4\.min_[su]/);
});

for (const [compiler, flag, said] of [
  ['gcc', '-fopt-info-vec-optimized', 'loop vectorized'],
  [llvm('clang'), '-Rpass=loop-vectorize', 'vectorized loop'],
]) {
  test(`the native kernel is vectorised by ${compiler.split('/').at(-1)}`, async () => {
    const args = ['-O3', '-Iinclude', flag, '-S', '-o', '/dev/null', 'examples/convert/kernel.c'];
    const { stderr } = await run(compiler, args, { quiet: true });
    assert.match(stderr, new RegExp(`kernel\\.c:.*${said}`));
  });
}
