// Branch coverage of the C library, from Clang's source-based counters.
//
// llvm-cov's own summary scores an inline function by the one translation unit that covers most of
// it, and each member of a typed family apart. Here a branch is a place in the source, and an
// outcome is covered if any copy of the code had it.
import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build, buildDir, capture, ctest, Failure, listFiles, llvm, root, run } from './index.js';

const LABELS = '^(identical|native)$';
const EXPANSION = 1;

async function collectCounters() {
  const folder = buildDir('coverage', 'profiles');
  const merged = buildDir('coverage', 'merged.profdata');
  await build('coverage', 'memseg_c_tests');
  rmSync(folder, { recursive: true, force: true });
  const env = { LLVM_PROFILE_FILE: join(folder, '%2m.profraw') };
  await ctest('coverage', ['-L', LABELS], { env, quiet: true }).catch((error) => {
    throw new Failure(`${error.message}; to see why: npm test -- c-native`);
  });
  const profiles = listFiles(folder).map((file) => join(root, file));
  await run(llvm('llvm-profdata'), ['merge', '-sparse', '-o', merged, ...profiles]);

  const args = ['--test-dir', buildDir('coverage'), '-L', LABELS, '--show-only=json-v1'];
  const { tests } = JSON.parse(await capture('ctest', args, { env }));
  const programs = new Set(tests.map(({ command }) => `-object=${command[0]}`));
  const options = ['-skip-expansions', `-instr-profile=${merged}`];
  return JSON.parse(await capture(llvm('llvm-cov'), ['export', ...options, ...programs])).data[0];
}

/** The positions from a function's body down through its macros to a region. */
function trail({ regions }, region, fileIndex) {
  const site = fileIndex > 0 && regions.find((r) => r[7] === EXPANSION && r[6] === fileIndex);
  return [...(site ? trail({ regions }, site, site[5]) : []), region.slice(0, 4)];
}

/** Gives each outcome of each branch in src/ and include/, as `{ file, line, covered }`. */
export async function cBranches() {
  const outcomes = new Map();
  for (const code of (await collectCounters()).functions) {
    const file = relative(root, code.filenames[0]);
    if (!/^(src|include)\//.test(file)) continue;
    for (const branch of code.branches) {
      const positions = trail(code, branch, branch[6]);
      for (const side of [4, 5]) {
        const key = [file, positions, side].join();
        const covered = branch[side] > 0 || outcomes.get(key)?.covered;
        outcomes.set(key, { file, line: positions[0][0], covered });
      }
    }
  }
  return [...outcomes.values()];
}
