// The entry of a process of Deno or Bun: runs one test file, and writes its results to another as JSON.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { runFile } from './runner.js';

const [file, report] = process.argv.slice(2);
writeFileSync(report, JSON.stringify(await runFile(pathToFileURL(file).href)));
// A test that failed may have left a worker running.
process.exit(0);
