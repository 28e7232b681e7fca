// node examples/zip/main.js FILE: lists and checks an archive, as the native zip_check does.
import { readFile } from 'node:fs/promises';
import { load } from 'memseg';
import { zipChecker } from './check.js';

const module = new URL('../../build/wasi/examples/zip/zip_check.wasm', import.meta.url);

try {
  if (process.argv.length !== 3) throw new Error('usage: node examples/zip/main.js FILE');
  const check = zipChecker(await load(module));
  const { report, isSound } = check(await readFile(process.argv[2]));
  process.stdout.write(report);
  process.exitCode = isSound ? 0 : 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
