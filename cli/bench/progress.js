// Progress, on standard error: in a terminal one line that changes, and in a log a line a stage.

let lastStage = '';

/** @type {(stage: string, detail?: string) => void} */
export function showProgress(stage, detail) {
  const { isTTY, columns } = process.stderr;
  // A line that wraps could not be erased.
  const line = (detail ? `${stage}: ${detail}` : stage).slice(0, (columns || 80) - 1);
  if (isTTY) process.stderr.write(`\r\x1b[K${line}`);
  else if (stage !== lastStage) console.error(stage);
  lastStage = stage;
}

/** Makes room for other output. */
export function clearProgress() {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}
