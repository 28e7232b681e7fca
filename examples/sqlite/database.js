// SQLite's C API through memseg. by-hand.js is the same job without it.
import { attach, c } from 'memseg';

const ROW = 100;
const NULL = c.constant(c.pointer, null);
/** Tells SQLite to copy a blob, since ours lasts only for the call. */
const TRANSIENT = c.constant(c.pointer, -1);

const Db = c.handle('sqlite3', { free: 'sqlite3_close_v2' });
const Statement = c.handle('sqlite3_stmt', { free: 'sqlite3_finalize' });
const Prepared = c.outValue(c.nonNull(c.within(c.owned(Statement), 0)));
const OnRow = c.function(
  [c.handle('void'), c.lengthOf(2), c.in(c.string), c.handle('names')],
  c.int,
  { onThrow: 1 },
);

/** Opens a database in memory. `wasm` has the module's exports and its memory. */
export function openDatabase(wasm) {
  const rt = attach(wasm);
  const check = (status, { parameters }) => {
    if (status > 0 && status < ROW)
      throw new Error(message(parameters.find((it) => it?.type === 'sqlite3') ?? db));
  };
  const ok = c.checked(c.int, check, { returned: false });
  const bind = (name, parameters, result = ok) => rt.bind(`sqlite3_${name}`, parameters, result);
  const message = bind('errmsg', [Db], c.string);
  const prepare = bind('prepare_v2', [Db, c.string, c.lengthOf(1), Prepared, NULL]);
  const bindBlob = bind('bind_blob', [Statement, c.int, c.in(c.u8), c.lengthOf(2), TRANSIENT]);
  const step = bind('step', [Statement], c.checked(c.int, check));
  const size = bind('column_bytes', [Statement, c.int], c.int);
  const column = bind('column_blob', [Statement, c.int], c.array(c.u8, size));
  const exec = bind('exec', [Db, c.string, OnRow, NULL, NULL]);

  const db = bind('open', [c.string, c.outValue(c.owned(Db))])(':memory:');
  return {
    /** Runs one statement with blobs for its parameters, and gives its first value as a blob. */
    blob: (sql, ...blobs) =>
      rt.scope((arena) => {
        const statement = arena.own(prepare(db, sql));
        for (const [i, blob] of blobs.entries()) bindBlob(statement, i + 1, blob);
        return step(statement) === ROW ? column(statement, 0) : null;
      }),
    /** Runs a script, and calls `onRow` with the texts of each row. */
    each: (sql, onRow) =>
      exec(db, sql, (_, texts) => {
        onRow(texts);
        return 0;
      }),
    close: () => db.close(),
  };
}
