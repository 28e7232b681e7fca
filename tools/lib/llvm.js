import { capture, which } from './run.js';

// Version 19 is the one that is tested; wasm/find-clang.cmake looks in the same order.
const versions = [19, 20, 21, 22, 18, 17, 16, 15, 14];

const installedVersion = () => versions.find((version) => which(`clang-${version}`));

/** The version of LLVM to use: the best that apt offers or that is installed. */
export async function bestLlvmVersion() {
  const [tested] = versions;
  const installed = installedVersion();
  if (installed === tested || !which('apt-get')) return installed ?? tested;
  // Before its first update, apt knows only what is installed: no reason to settle for that.
  if (!(await capture('apt-get', ['indextargets', 'Identifier: Packages']))) return tested;
  const offered = await capture('apt-cache', ['search', '--names-only', '^clang-[0-9]+$']);
  return versions.find((v) => v === installed || offered.includes(`clang-${v} `)) ?? tested;
}

/** The path of an LLVM program, such as 'clang' or 'llvm-cov', of the same version as the compiler. */
export function llvm(name) {
  const version = installedVersion();
  return which(version ? `${name}-${version}` : name);
}
