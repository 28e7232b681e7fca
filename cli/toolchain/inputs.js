// Classifies a command's input files.

import { readFileSync } from 'node:fs';
import { Failure, shown } from '../failure.js';
import { checkFile, isCpp } from '../files.js';

/** @param {string} path */
const isHeader = (path) => /\.h(h|pp|xx)?$/.test(path);

/** @param {string} path */
const isCompiled = (path) => /\.(a|o|obj|bc)$/.test(path);

/** @param {string} path */
const isSource = (path) => path.endsWith('.c') || isCpp(path);

/** How a Wasm object starts, and how LLVM's bitcode for Wasm names its target. */
const FOR_WASM = /\0asm|wasm32-/;

/**
 * @param {string[]} files
 * @param {string[]} named the headers after --header
 */
export function sortInputs(files, named) {
  if (files.length + named.length === 0)
    throw new Failure('name at least one source, archive or header; see memseg build --help');
  for (const file of [...files, ...named]) checkFile(file);
  const archives = files.filter(isCompiled);
  const sources = files.filter((file) => !isHeader(file) && !isCompiled(file));
  /** The headers that hold their own definitions. */
  const compiledHeaders = files.length > 0 ? files.filter(isHeader) : named;
  const headers = [...new Set([...compiledHeaders, ...named])];
  const other = sources.find((source) => !isSource(source));
  if (other) throw new Failure(`${shown(other)} is no C or C++ source, header, archive or object`);
  const native = archives.find((file) => !FOR_WASM.test(readFileSync(file, 'latin1')));
  if (native) {
    throw new Failure(
      `${shown(native)} holds no code for Wasm. Pass the library's sources, or build it with CMake's --toolchain set to memseg's wasm/wasi-toolchain.cmake.`,
    );
  }
  if (headers.length + sources.length === 0)
    throw new Failure(`${shown(archives[0])} needs the --header that declares its functions`);
  return { sources, archives, headers, compiledHeaders };
}

/**
 * For a command that compiles each of its files for both targets.
 * @type {(command: string, files: string[]) => void}
 */
export function checkSources(command, files) {
  if (files.length === 0)
    throw new Failure(`name at least one C or C++ source; see memseg ${command} --help`);
  for (const file of files) {
    checkFile(file);
    if (isHeader(file) || !isSource(file))
      throw new Failure(`${shown(file)} is no C or C++ source`);
  }
}
