// The LittleCMS example, on one core and on two. It times itself, and compares its own images.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { summarise } from '../../cli/bench/measure.js';
import { build, buildDir, capture } from '../../tools/lib/index.js';

const RUNS = 7;

/** Gives the program, or undefined where LittleCMS is not installed. */
export async function buildImageExample() {
  const commands = readFileSync(buildDir('gcc', 'compile_commands.json'), 'utf8');
  if (!commands.includes('lcms-threads')) return undefined;
  return join(await build('gcc', 'lcms_threads'), 'examples/lcms-threads/lcms_threads');
}

export async function measureImage(program) {
  if (!program) return undefined;
  const outputs = [];
  for (let i = 0; i < RUNS; i++) outputs.push(await capture(program, ['2']));
  const times = (pattern) => summarise(outputs.map((text) => text.match(pattern)[1] * 1e6));
  return {
    'one-core': times(/^1 thread, direct: (\S+) ms/m),
    'two-cores': times(/^2 threads, direct: (\S+) ms/m),
  };
}
