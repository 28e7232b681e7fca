// Handles against the bare calls, and an array of strings against glue. kernels/shapes.c has the functions.
import { c, compiler, load } from 'memseg';
import { seeded } from './common.js';
import { disturbances } from './disturb.js';
import { handWritten } from './glue.js';

const LIVE = 64;
const Counter = c.handle('counter', { free: 'counter_free' });

/** A compiling runtime in which other functions, and handles of other types, are warm. */
async function open(module) {
  const rt = await load(module, { compiler });
  disturbances.crowd(rt, rt.arena());
  for (const name of ['a', 'b', 'c', 'd', 'e']) {
    const Other = c.handle(name, { free: name < 'c' ? 'free' : 'counter_free' });
    const make = rt.bind('counter_new', [c.int], c.owned(Other));
    for (let i = 0; i < 2000; i++) make(i).close();
  }
  return { rt, make: rt.bind('counter_new', [c.int], c.owned(Counter)) };
}

const many = (make) => () => Array.from({ length: LIVE }, (_, i) => make(i));

async function call({ module }) {
  const { rt, make } = await open(module);
  const { counter_new, counter_value } = rt.exports;
  const valueOfCounter = rt.bind('counter_value', [Counter], c.int);
  function bare(addresses, turns) {
    let total = 0;
    for (let turn = 0; turn < turns; turn++) total += counter_value(addresses[turn % LIVE]);
    return total;
  }
  function checked(handles, turns) {
    let total = 0;
    for (let turn = 0; turn < turns; turn++) total += valueOfCounter(handles[turn % LIVE]);
    return total;
  }
  return {
    operations: 1,
    variants: {
      bare: { make: many(counter_new), run: bare },
      memseg: { make: many(make), run: checked },
    },
  };
}

/** Each turn replaces the oldest of some live objects, so that addresses vary and none is optimised away. */
async function openAndClose({ module }) {
  const { rt, make } = await open(module);
  const { counter_new, counter_free } = rt.exports;
  function bare(addresses, turns) {
    for (let turn = 0; turn < turns; turn++) {
      counter_free(addresses[turn % LIVE]);
      addresses[turn % LIVE] = counter_new(turn);
    }
    return turns;
  }
  function checked(handles, turns) {
    for (let turn = 0; turn < turns; turn++) {
      handles[turn % LIVE].close();
      handles[turn % LIVE] = make(turn);
    }
    return turns;
  }
  return {
    operations: 1,
    variants: {
      bare: { make: many(counter_new), run: bare },
      memseg: { make: many(make), run: checked },
    },
  };
}

/** Eight arguments of a command line, of 2 to 33 letters. */
const commandLines = many((seed) =>
  Array.from(seeded(new Uint32Array(8), seed + 1, 32), (size, i) =>
    new TextDecoder().decode(
      seeded(new Uint8Array(size + 2), seed + i + 1).map((n) => 97 + (n % 26)),
    ),
  ),
);

async function strings({ module }) {
  const { rt } = await open(module);
  const glued = handWritten(rt.exports).firstLetters;
  const bound = rt.bind('first_letters', [c.lengthOf(1), c.in(c.string)], c.int);
  function glue(lines, turns) {
    let total = 0;
    for (let turn = 0; turn < turns; turn++) total += glued(lines[turn % LIVE]);
    return total;
  }
  function checked(lines, turns) {
    let total = 0;
    for (let turn = 0; turn < turns; turn++) total += bound(lines[turn % LIVE]);
    return total;
  }
  return {
    operations: 1,
    variants: {
      glue: { make: commandLines, run: glue },
      memseg: { make: commandLines, run: checked },
    },
  };
}

export const handles = {
  'handles/call': call,
  'handles/open-close': openAndClose,
  'bind/strings': strings,
};
