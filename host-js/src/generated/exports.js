// The names of `memseg/generated/2` for what a module was built with. bundled/generated-2.js has the rest.

export { withChecks } from '../runtime/checked.js';
export { launchObserving } from './plain.js';
