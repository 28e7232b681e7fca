// A bound call against the glue that it replaces. kernels/calls.c has the functions.
import { attach, c } from 'memseg';
import { seeded } from './common.js';
import { handWritten } from './glue.js';

/** Each run is a loop of its own, so that its call site sees one function, as a caller's does. */
function calling(size, runs) {
  const make = () => ({ input: seeded(new Uint8Array(size), 1), output: new Uint8Array(size) });
  const output = (inputs) => inputs.output;
  const variants = Object.entries(runs).map(([name, run]) => [name, { make, run, output }]);
  return { operations: 1, variants: Object.fromEntries(variants) };
}

const bindEnds = (rt) => rt.bind('ends', [c.in(c.u8), c.lengthOf(0)], c.i32);

function inOnly({ rt, size }) {
  const glued = handWritten(rt.exports).ends;
  const bound = bindEnds(rt);
  return calling(size, {
    glue({ input }, turns) {
      let total = 0;
      for (let turn = 0; turn < turns; turn++) total += glued(input);
      return total;
    },
    memseg({ input }, turns) {
      let total = 0;
      for (let turn = 0; turn < turns; turn++) total += bound(input);
      return total;
    },
  });
}

function inAndOut({ rt, size }) {
  const glued = handWritten(rt.exports).echo;
  const bound = rt.bind('echo', [c.out(c.u8), c.in(c.u8), c.lengthOf(1)], c.i32);
  return calling(size, {
    glue({ input, output }, turns) {
      let total = 0;
      for (let turn = 0; turn < turns; turn++) total += glued(output, input, false);
      return total;
    },
    'glue-zeroing'({ input, output }, turns) {
      let total = 0;
      for (let turn = 0; turn < turns; turn++) total += glued(output, input, true);
      return total;
    },
    memseg({ input, output }, turns) {
      let total = 0;
      for (let turn = 0; turn < turns; turn++) total += bound(output, input);
      return total;
    },
  });
}

function byAddress({ rt, size }) {
  const { ends } = rt.exports;
  const bound = bindEnds(rt);
  const make = (arena) => arena.copyIn(seeded(new Uint8Array(size), 1));
  function bare({ address, byteLength }, turns) {
    let total = 0;
    for (let turn = 0; turn < turns; turn++) total += ends(address, byteLength);
    return total;
  }
  function checked(segment, turns) {
    let total = 0;
    for (let turn = 0; turn < turns; turn++) total += bound(segment);
    return total;
  }
  return { operations: 1, variants: { bare: { make, run: bare }, memseg: { make, run: checked } } };
}

/** Both call the same Emscripten module. ccall can copy an array in, but not out. */
async function againstCcall({ size, emscripten }) {
  if (!emscripten) return undefined;
  const module = await (await import(emscripten)).default();
  const bound = bindEnds(attach(module));
  const types = ['array', 'number'];
  return calling(size, {
    ccall({ input }, turns) {
      let total = 0;
      for (let turn = 0; turn < turns; turn++) {
        total += module.ccall('ends', 'number', types, [input, input.length]);
      }
      return total;
    },
    memseg({ input }, turns) {
      let total = 0;
      for (let turn = 0; turn < turns; turn++) total += bound(input);
      return total;
    },
  });
}

export const bind = {
  'bind/in': inOnly,
  'bind/in-out': inAndOut,
  'bind/native': byAddress,
  'bind/ccall': againstCcall,
};
