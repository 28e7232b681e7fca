// What a suite and its programs print. It is kept back, so that a run shows only what went wrong.

/** The lines by which Node's runner, ctest and Ninja say that all is well. */
const PROGRESS = /^\s*([✔▶ℹ] |Start +\d+: |\d+\/\d+ Test +#\d+: .* Passed |\[\d+\/\d+\] ).*\n/gm;

let kept;

export const isKeeping = () => kept !== undefined;

/** Prints text, or adds it to the transcript while one is being kept. */
export function show(text) {
  if (isKeeping()) kept += text;
  else process.stdout.write(text);
}

export function startTranscript() {
  kept = '';
}

/** Stops keeping, and gives what was kept without the lines about steps that went well. */
export function endTranscript() {
  const text = kept ?? '';
  kept = undefined;
  return text.replace(PROGRESS, '');
}
