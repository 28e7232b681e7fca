// examples/zip, natively under AddressSanitizer and in Wasm, on archives that Info-ZIP writes.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { load } from 'memseg';
import { zipChecker } from '../../../examples/zip/check.js';
import { buildDir, root } from '../../../tools/lib/index.js';

const folder = mkdtempSync(join(tmpdir(), 'memseg-zip-'));
after(() => rmSync(folder, { recursive: true }));

const files = {
  'empty.txt': Buffer.alloc(0),
  'docs/naïve name.txt': Buffer.from('to be or not to be, '.repeat(20)),
  'noise.bin': Buffer.from(createHash('shake256', { outputLength: 200_000 }).digest('hex')),
  'zeros.bin': Buffer.alloc(65536 * 48),
};
const few = Object.keys(files).slice(0, 2);
mkdirSync(join(folder, 'docs'));
for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);

function zip(options, names, input) {
  const path = join(folder, 'made.zip');
  rmSync(path, { force: true });
  const { status } = spawnSync('zip', ['-q', ...options, path, ...names], { cwd: folder, input });
  assert.equal(status, 0);
  return readFileSync(path);
}

function listing(names) {
  const lines = names.map((name) => {
    const crc = gzipSync(files[name]).subarray(-8).readUint32LE().toString(16).padStart(8, '0');
    return `${String(files[name].length).padStart(10)}  ${crc}  ${name}\n`;
  });
  return `${lines.join('')}ok: ${names.length} checked\n`;
}

const runtime = await load(buildDir('wasi', 'examples/zip/zip_check.wasm'));
const checkInWasm = zipChecker(runtime);
const programs = [
  [buildDir('asan', 'examples/zip/zip_check')],
  [process.execPath, join(root, 'examples/zip/main.js')],
];
const start = ([command, ...args], ...more) =>
  spawnSync(command, [...args, ...more], { encoding: 'utf8' });

/** The report, which must be the same natively unless that is left out for speed. */
function check(archive, { natively = true } = {}) {
  const { report, isSound } = checkInWasm(archive);
  const text = Buffer.from(report).toString();
  assert.match(text, isSound ? /(^|\n)ok: \d+ checked\n$/ : /(^|\n)error: .+\n$/);
  assert.deepEqual(runtime.stats(), { liveBytes: 0, openArenas: 0 });
  if (natively) {
    writeFileSync(join(folder, 'checked.zip'), archive);
    const { stdout, stderr, status } = start(programs[0], join(folder, 'checked.zip'));
    assert.deepEqual([stdout, stderr, status], [text, '', isSound ? 0 : 1]);
  }
  return text;
}

const kinds = {
  deflated: [],
  stored: ['-0'],
  ZIP64: ['-fz'],
  streamed: ['-fd'],
  commented: ['-z'],
};
for (const [kind, options] of Object.entries(kinds)) {
  test(`a ${kind} archive is listed with each size and CRC`, () => {
    const names = Object.keys(files);
    assert.equal(check(zip(options, names, 'PK\x05\x06 and more '.repeat(9))), listing(names));
  });
}

test('an archive with no entries is sound', () => {
  assert.equal(check(Buffer.from('PK\x05\x06'.padEnd(22, '\0'))), listing([]));
});

test('an archive that is cut short anywhere is said to be truncated', () => {
  const archive = zip([], few);
  for (let size = 0; size < archive.length; size++) {
    assert.match(check(archive.subarray(0, size), { natively: size % 16 === 0 }), /truncated/);
  }
});

test('damage to any one byte is an error, or leaves the listing right', () => {
  const problems = new Set();
  for (const archive of [zip([], few), zip(['-fz'], few)]) {
    for (let bit = 0; bit < 8 * archive.length; bit++) {
      const damaged = Buffer.from(archive);
      damaged[bit >> 3] ^= 1 << (bit & 7);
      const report = check(damaged, { natively: bit % 47 === 0 });
      if (report !== listing(few))
        problems.add(report.match(/(?:^|\n)error: .*?([^:]*)\n$/)[1].trim());
    }
  }
  for (const word of ['directory', 'header', 'compressed data', 'size', 'CRC', 'split']) {
    assert.ok(
      [...problems].some((problem) => problem.includes(word)),
      word,
    );
  }
});

test('a damaged or encrypted entry is named', () => {
  const archive = zip(['-0'], few);
  archive[archive.indexOf('not to be')] ^= 1;
  assert.match(check(archive), /empty.txt\nerror: docs\/naïve name.txt: its CRC is not the one/);
  assert.match(check(zip(['-P', 'word'], ['noise.bin'])), /^error: noise.bin: it is encrypted/);
});

test('control characters in a name do not reach the terminal', () => {
  writeFileSync(join(folder, 'a\x1b[2J'), '');
  assert.match(check(zip([], ['a\x1b[2J'])), / a\?\[2J\n/);
});

test('both programs take a file, and say what is wrong with anything else', () => {
  zip([], few);
  for (const program of programs) {
    assert.equal(start(program, join(folder, 'made.zip')).stdout, listing(few));
    assert.equal(start(program, join(folder, 'noise.bin')).status, 1);
    assert.match(start(program, join(folder, 'missing')).stderr, /no such file/i);
    assert.match(start(program).stderr, /^usage: /);
  }
});
