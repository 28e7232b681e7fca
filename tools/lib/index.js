// What suites and scripts share. It imports no npm package, since it is what installs them.
export { build, buildDir, configure, presetEnv } from './cmake.js';
export { listFiles, userPath } from './files.js';
export { llvm } from './llvm.js';
export {
  clang23,
  emcc,
  emscriptenEnv,
  ensure,
  jdk,
  node24,
  node26,
  Unavailable,
  zig,
} from './needs.js';
export { capture, Failure, main, npmBin, root, run, which } from './run.js';
export { sourcesOf } from './sources.js';
export { ctest, inTemporaryFolder, nodeTest, record } from './testing.js';
export { show } from './transcript.js';
