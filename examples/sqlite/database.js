// SQLite's C API through bindings that `memseg bind` writes from its header and sqlite3.notes.
// by-hand.js is the same job without memseg.
import { runtimeOf } from 'memseg';
import open, { SQLITE_OK, SQLITE_ROW } from './out/sqlite3.js';

/** Opens a database in memory. `wasm` has the module's exports and its memory. */
export async function openDatabase(wasm) {
  let db;
  function status(code, { parameters }) {
    // Until sqlite3_open has returned, its handle is only among its parameters.
    if (code > SQLITE_OK && code < SQLITE_ROW)
      throw new Error(api.sqlite3_errmsg(db ?? parameters[1]));
  }
  const api = await open(wasm, { checks: { status } });
  db = api.sqlite3_open(':memory:');
  return {
    /** Runs one statement with blobs for its parameters, and gives its first value as a blob. */
    blob: (sql, ...blobs) =>
      runtimeOf(api).scope((arena) => {
        const statement = arena.own(api.sqlite3_prepare_v2(db, sql));
        for (const [i, blob] of blobs.entries()) api.sqlite3_bind_blob(statement, i + 1, blob);
        return api.sqlite3_step(statement) === SQLITE_ROW
          ? api.sqlite3_column_blob(statement, 0)
          : null;
      }),
    /** Runs a script, and calls `onRow` with the texts of each row. */
    each: (sql, onRow) =>
      api.sqlite3_exec(db, sql, (_context, texts) => {
        onRow(texts);
        return 0;
      }),
    close: () => db.close(),
  };
}
