// Each shape of call, compiled and interpreted, against hand-written glue.
import { attach, compiler, load } from 'memseg';
import { disturbances } from './disturb.js';
import { handWritten } from './glue.js';
import { shapes } from './shapes.js';

/** `attach` does not see the core in bare exports, and so takes its arenas from malloc. */
const backends = {
  core: (module, options) => load(module, options),
  attached: async (module, options) => attach((await load(module)).exports, options),
};

async function compare(name, open, module) {
  const variants = {};
  for (const [way, options] of Object.entries({
    glue: {},
    compiled: { compiler },
    interpreted: { compiler: null },
  })) {
    // Each way has its own copy of the loop, so that its call sites see one function, as a caller's do.
    const own = await import(`./shapes.js?${way}`);
    const shape = own.shapes[name];
    const rt = await open(module, options);
    if (way !== 'glue') disturbances.crowd(rt, rt.arena());
    const call =
      way === 'glue' ? shape.glued(handWritten(rt.exports), rt.exports) : shape.bound(rt);
    variants[way] = own.variantOf(shape, call);
  }
  return { operations: shapes[name].operations ?? 1, variants };
}

export const calls = Object.fromEntries(
  Object.entries(backends).flatMap(([backend, open]) =>
    Object.keys(shapes).map((name) => [
      `calls/${name}/${backend}`,
      ({ module }) => compare(name, open, module),
    ]),
  ),
);
