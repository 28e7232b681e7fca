// Stores blobs in SQLite, reads one back, and lists them through a callback. First, in this folder:
//   node ../../cli/memseg.js bind /usr/include/sqlite3.h --notes sqlite3.notes -o out/sqlite3
import start from '@sqlite.org/sqlite-wasm';
import { openDatabase } from './database.js';

const db = await openDatabase((await start()).wasm);
db.blob('create table files (name text, data blob)');
db.blob(
  "insert into files values ('café', ?), ('empty', ?)",
  Uint8Array.of(0, 1, 255),
  new Uint8Array(0),
);
console.log(db.blob('select data from files'));
db.each('select name, length(data), hex(data) from files', (row) => console.log(row.join(' | ')));
db.close();
