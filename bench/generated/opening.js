// The steps of opening a module, each timed once. This needs a process or a tab of its own.
import { bareExports, importBindings, importLibrary, wasmBytes } from './modules.js';

/** Gives milliseconds for each step, of the way 'bare' or 'generated'. */
export async function timeOpening(way) {
  const times = {};
  async function timed(step, work) {
    const start = performance.now();
    const result = await work();
    times[step] = performance.now() - start;
    return result;
  }
  const module = await WebAssembly.compile(await wasmBytes('many'));
  if (way === 'bare') {
    await timed('instantiate', () => bareExports(module));
    return times;
  }
  await timed('library', importLibrary);
  const { default: open } = await timed('import', () => importBindings('many'));
  const api = await timed('open', () => open(module));
  await timed('first', () => api.add(1, 2));
  await timed('all', () => Object.values(api));
  return times;
}
