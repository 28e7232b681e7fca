// That the replayers can fail, and how `npm run conform` treats its file.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inTemporaryFolder, run } from '../../../tools/lib/index.js';
import { targets } from './targets.js';

const START = ['case 0', 'arena a0 confined => ok', 'alloc s0 a0 8 8 => ok'];

const BAD_LINES = {
  'a wrong value': 'get s0 i8 le aligned 0 => ok 01',
  'a missing result': 'get s0 i8 le aligned 0 => ok',
  'a success where an error is expected': 'get s0 i8 le aligned 0 => err bounds',
  'an error where a success is expected': 'get s0 i8 le aligned 8 => ok 00',
  'another class of error': 'get s0 i8 le aligned 8 => err closed|alignment',
  'a class that only starts alike': 'get s0 i8 le aligned 8 => err boundsx',
  'an unknown operation': 'frobnicate s0 => ok',
  'an operation named as a property of every object': 'constructor => ok',
  'no result': 'fill s0 00',
  'an operand too many': 'fill s0 00 00 => ok',
  'an operand too few': 'slice s1 s0 0 => ok 0',
  'an undefined name': 'fill s1 00 => err closed|argument',
  'a name that is taken': 'readonly s0 s0 => ok',
  'a name of the wrong kind': 'close s0 => err closed|argument',
  'a name out of range': 'readonly s128 s0 => ok',
  'a number that is none': 'tail s1 s0 x => ok 8',
  'a number above 32 bits': 'tail s1 s0 4294967296 => err bounds',
  'bits of the wrong width': 'set s0 i16 le aligned 0 00 => ok',
  'bytes that are not hex': 'write s0 0 0g => ok',
  'half a byte': 'write s0 0 000 => ok',
  'an unknown word': 'arena a1 open => ok',
  'a case with no number': 'case x',
};

for (const [name, replay] of Object.entries(targets)) {
  const replayLines = (lines) => replay(Buffer.from(`${lines.join('\n')}\n`));

  for (const [fault, line] of Object.entries(BAD_LINES)) {
    test(`${name} fails a line with ${fault}`, async () => {
      const { passed, failed, failures } = await replayLines([...START, line]);
      assert.deepEqual({ passed, failed }, { passed: 2, failed: 1 });
      assert.match(failures[0], /\b4\b/);
    });
  }

  test(`${name} accepts any one of several classes, and forgets names at a new case`, async () => {
    const line = 'get s0 i8 le aligned 8 => err closed|bounds';
    const { passed, failed } = await replayLines([...START, line, '', 'case 1', line]);
    assert.deepEqual({ passed, failed }, { passed: 3, failed: 1 });
  });
}

/** Runs the command as npm does when it is called from a folder that holds `files`. */
function conform(file, files) {
  return inTemporaryFolder((folder) => {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const options = { env: { INIT_CWD: folder }, quiet: true, check: false };
    return run(process.execPath, ['tools/conform.js', file], options);
  });
}

test('the command prints three lines, and exits non-zero after a failure', async () => {
  const text = [...START, 'dump s0 => ok 00'].join('\n');
  const { status, stdout, stderr } = await conform('a b.txt', { 'a b.txt': text });
  const counts = '2 passed, 1 failed\n';
  assert.equal(stdout, `native: ${counts}wasm: ${counts}js: ${counts}`);
  assert.match(stderr, /line 4: dump s0 => ok 00: got ok 0{16}/);
  assert.equal(status, 1);
});

test('a file that is missing, or has no operations, is an error', async () => {
  const files = { empty: '', bare: 'case 0\n\n' };
  for (const file of ['missing', 'empty', 'bare']) {
    const { status, stdout, stderr } = await conform(file, files);
    assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
    assert.match(stderr, new RegExp(`^.*${file}.*\n$`));
  }
});
