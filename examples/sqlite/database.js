// SQLite's C API through memseg. by-hand.js is the same job without it.
import { attach, c } from 'memseg';

/** Tells SQLite to copy a blob, since ours lasts only for the call. */
const TRANSIENT = -1;

/** Opens a database in memory. `wasm` has the module's exports and its memory. */
export function openDatabase(wasm) {
  const rt = attach(wasm);
  const { i32, pointer: p, string } = c;
  const bind = (name, parameters, result = i32) => rt.bind(`sqlite3_${name}`, parameters, result);
  const size = bind('column_bytes', [p, i32]);
  const column = bind('column_blob', [p, i32], c.array(c.u8, size));
  const prepare = bind('prepare_v2', [p, string, c.lengthOf(1), c.outValue(p), p]);
  const bindBlob = bind('bind_blob', [p, i32, c.in(c.u8), c.lengthOf(2), p]);
  const exec = bind('exec', [p, string, p, p, p]);
  const message = bind('errmsg', [p], string);
  const { sqlite3_step: step, sqlite3_finalize: finalize, sqlite3_close_v2: close } = rt.exports;

  const [, db] = bind('open', [string, c.outValue(p)])(':memory:');
  const check = (status) => {
    if (status > 0 && status < 100) throw new Error(message(db));
    return status;
  };
  return {
    /** Runs one statement with blobs for its parameters, and gives its first value as a blob. */
    blob: (sql, ...blobs) =>
      rt.scope((arena) => {
        const [status, statement] = prepare(db, sql, null);
        arena.defer(() => finalize(statement));
        check(status);
        for (const [i, blob] of blobs.entries()) check(bindBlob(statement, i + 1, blob, TRANSIENT));
        return check(step(statement)) === 100 ? column(statement, 0) : null;
      }),
    /** Runs a script, and calls `onRow` with the texts of each row. */
    each: (sql, onRow) =>
      rt.scope((arena) => {
        const texts = c.in(p, { count: (_, count) => count });
        const row = (_, count, values) => {
          const at = (i) => values.follow(p.to(c.u8), 4 * i, Infinity)?.getString(0) ?? null;
          onRow(Array.from({ length: count }, (_, i) => at(i)));
          return 0;
        };
        check(
          exec(db, sql, arena.callback([p, i32, texts, p], i32, row, { onThrow: 1 }), null, null),
        );
      }),
    close: () => check(close(db)),
  };
}
