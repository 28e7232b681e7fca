// node main.js FILE TYPES: reads a CSV file, and sums its last column by its first. TYPES has a letter
// for each column: t for text, i for an integer, r for a real number. First, in this folder:
//   npx memseg build csv.c dictionary.c group.c numbers.c read.c --header columns.h -o out/columns
import { readFile } from 'node:fs/promises';
import { runtimeOf, statusOf } from 'memseg';
import open, * as columns from './out/columns.js';

const PROBLEMS = {
  [columns.ERR_SYNTAX]: 'this is not CSV',
  [columns.ERR_LONG_FIELD]: 'a field is too long',
  [columns.ERR_FIELD_COUNT]: 'there must be one field for each type',
  [columns.ERR_NUMBER]: 'a field is not a number of its type',
  [columns.ERR_TYPE]: 'the types must be of t, i and r, with t first and r last',
};

if (process.argv.length !== 4) {
  console.error('usage: node main.js FILE TYPES');
  process.exit(2);
}
const [path, types] = process.argv.slice(2);
const engine = await open();
const line = new Uint32Array(1);

try {
  // The file stays in JavaScript's memory, and the columns in the module's.
  const csv = await readFile(path);
  runtimeOf(engine).scope((arena) => {
    const table = engine.read_columns(arena, csv, types, line);
    line[0] = 0;
    const [keys] = table;
    const { counts, sums } = engine.group_by(arena, keys, table.at(-1));
    const words = Buffer.from(keys.words.copyOut());
    let start = 0;
    for (const [i, end] of keys.word_ends.copyOut(Uint32Array).entries()) {
      const word = words.toString('utf8', start, end);
      console.log(`${word}\t${counts.getU32At(i)}\t${sums.getF64At(i).toFixed(2)}`);
      start = end;
    }
  });
} catch (error) {
  console.error(
    `${line[0] ? `line ${line[0]}: ` : ''}${PROBLEMS[statusOf(error)] ?? error.message}`,
  );
  process.exitCode = 1;
}
