// The names of `memseg/generated/2` for what a module was built with. bundled/generated-2.js has the rest.

export { withChecks } from '../runtime/checked.js';
export { wasiWith } from '../runtime/wasi.js';
export {
  wasiClocks,
  wasiExit,
  wasiInput,
  wasiOutput,
  wasiRandom,
  wasiSleep,
} from '../runtime/wasi-answers.js';
export { launchObserving } from './plain.js';
