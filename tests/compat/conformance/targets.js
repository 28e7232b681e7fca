// The three replayers. Each takes a file's bytes and gives `{ passed, failed, failures }`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { c, load, Segment } from 'memseg';
import { build, buildDir, Failure, inTemporaryFolder, run } from '../../../tools/lib/index.js';
import { replay } from './replay.js';

const linesOf = (bytes) => bytes.toString('latin1').split('\n');
const failure = (lines, number, problem) => `line ${number}: ${lines[number - 1]}: got ${problem}`;

export async function buildReplayers() {
  await build('native', 'conformance_replay');
  await build('wasi', 'conformance_replay');
}

function native(bytes) {
  return inTemporaryFolder(async (folder) => {
    // The original may be a pipe, which cannot be read twice.
    const file = join(folder, 'vectors.txt');
    writeFileSync(file, bytes);
    const program = buildDir('native', 'tests/compat/conformance/conformance_replay');
    const { status, stdout, stderr } = await run(program, [file], { quiet: true, check: false });
    const counts = stdout.match(/^(\d+) passed, (\d+) failed\n$/m);
    if (!counts) throw new Failure(`the native replayer stopped (${status}): ${stderr}`);
    const lines = linesOf(bytes);
    const failures = Array.from(stdout.matchAll(/^(\d+): (.*)$/gm), ([, number, problem]) =>
      failure(lines, number, problem),
    );
    return { passed: Number(counts[1]), failed: Number(counts[2]), failures };
  });
}

async function wasm(bytes) {
  const lines = linesOf(bytes);
  const failures = [];
  let passed = 0;
  const env = {
    verdict(number, problem, length) {
      if (!problem) return void passed++;
      const text = Buffer.from(rt.exports.memory.buffer, problem >>> 0, length).toString();
      failures.push(failure(lines, number, text));
    },
    heap(arena, size, alignment, segment) {
      const buffer = Segment.of(new ArrayBuffer(size), { alignment });
      writeSegment(segment, readArena(arena).lend(buffer));
    },
  };
  const rt = await load(buildDir('wasi', 'tests/compat/conformance/conformance_replay.wasm'), {
    imports: { env },
  });
  // A bound function passes each handle as the address of a copy, which these two copy from and to.
  const move = (to, from, size) =>
    new Uint8Array(rt.exports.memory.buffer).copyWithin(to, from, from + size);
  const readArena = rt.bind((to, from) => move(to, from, 16), [c.pointer], c.arena);
  const writeSegment = rt.bind((to, from) => move(to, from, 32), [c.pointer, c.segment], c.void);
  rt.scope((arena) => rt.exports.replay_text(arena.copyIn(bytes).address, bytes.length));
  return { passed, failed: failures.length, failures };
}

const js = async (bytes) => replay(bytes.toString('latin1'), await load());

export const targets = { native, wasm, js };
