// The ZIP checker in Wasm. The archive stays in its JavaScript buffer. This file runs in browsers too.
import * as c from 'memseg/c';

/** Takes a runtime of zip_check.wasm, and gives a function from bytes to `{ report, isSound }`. */
export function zipChecker(runtime) {
  const parameters = [c.arena, c.segment, c.outValue(c.segment), c.outValue(c.bool)];
  const check = runtime.bind('zip_check', parameters, c.status);
  return (archive) =>
    runtime.scope((arena) => {
      const [report, isSound] = check(arena, archive);
      return { report: report.copyOut(Uint8Array), isSound };
    });
}
