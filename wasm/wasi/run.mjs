// node run.mjs PROGRAM [ARGUMENT...]: runs a WASI program as a shell would run a native one, with
// this process's environment, files and exit status. wasi-toolchain.cmake gives it to ctest.
import { accessSync, constants, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { WASI } from 'node:wasi';

function isOpenFolder(path) {
  try {
    accessSync(path, constants.R_OK | constants.X_OK);
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/**
 * WASI's C library does not tell `/data` from `./data`. So the working folder is its root, and an
 * absolute path works if its first name is not also in the working folder.
 */
function preopens() {
  const folders = readdirSync('/')
    .filter((name) => !existsSync(name))
    .map((name) => `/${name}`)
    .filter(isOpenFolder);
  return Object.fromEntries(['.', ...folders].map((path) => [path, path]));
}

const args = process.argv.slice(2);
const wasi = new WASI({ version: 'preview1', args, env: process.env, preopens: preopens() });
// Called directly, Node 20's WASI functions crash once memory has grown.
const functions = Object.entries(wasi.wasiImport).map(([name, call]) => [
  name,
  (...values) => call(...values),
]);
const { instance } = await WebAssembly.instantiate(readFileSync(args[0]), {
  wasi_snapshot_preview1: Object.fromEntries(functions),
});
process.exitCode = wasi.start(instance);
