// What a suite and its programs print. It is kept back, so that a run shows only what went wrong.
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The lines by which Node's runner, ctest and Ninja say that all is well. */
const PROGRESS = /^\s*([✔▶ℹ] |Start +\d+: |\d+\/\d+ Test +#\d+: .* Passed |\[\d+\/\d+\] ).*\n/gm;

/** A file and not a pipe, whose end would never come while a server that a program started runs on. */
let kept;

/** Where a program's output goes, as `spawn` takes it. */
export const outputPlace = () => kept?.descriptor ?? 'inherit';

/** Prints text, or adds it to the transcript while one is being kept. */
export function show(text) {
  if (kept) writeFileSync(kept.descriptor, text);
  else process.stdout.write(text);
}

export function startTranscript() {
  const folder = mkdtempSync(join(tmpdir(), 'memseg-'));
  const file = join(folder, 'transcript');
  kept = { folder, file, descriptor: openSync(file, 'a') };
}

/** Stops keeping, and gives what was kept without the lines about steps that went well. */
export function endTranscript() {
  if (!kept) return '';
  const { folder, file, descriptor } = kept;
  kept = undefined;
  closeSync(descriptor);
  const text = readFileSync(file, 'utf8');
  rmSync(folder, { recursive: true });
  return text.replace(PROGRESS, '');
}
