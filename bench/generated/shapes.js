// The calls that are timed. Each is made as `api.name(...)`, and gives a number that depends on all
// of its result.
import { seeded } from '../../cli/bench/workload.js';

const INPUTS = 4;
const several = (make) => () => Array.from({ length: INPUTS }, (_, i) => make(i));

const scalars = {
  inputs: several((i) => 1000 * i),
  use: (api, number) => api.add(number, 7),
};

const floats = (count) => ({
  inputs: several((i) => seeded(new Float32Array(count), i)),
  use(api, values) {
    api.scale(values, -1);
    return values[count - 1];
  },
  output: (all) => all[0],
});

/** `module` is the one that the call is made on, if that is not five.c alone. */
export const shapes = {
  scalars,
  'floats-16': floats(16),
  'floats-262144': floats(262144),
  'string-in': {
    inputs: several((i) => ['a short name', 'photo-0001.png', 'Content-Type', 'hello, world!'][i]),
    use: (api, text) => api.text_size(text),
  },
  'string-out': {
    inputs: several((i) => i),
    use(api, season) {
      const name = api.season_name(season);
      return name.length + name.charCodeAt(name.length - 1);
    },
  },
  struct: {
    inputs: several((i) => ({
      a: { x: i + 0.5, y: 2.5, z: 3.5 },
      b: { x: 4.5, y: 0.25, z: i + 0.75 },
    })),
    use(api, { a, b }) {
      const { x, y, z } = api.vector_sum(a, b);
      return x + 2 * y + 3 * z;
    },
  },
  handle: {
    module: 'counter',
    inputs: (api) => Array.from({ length: INPUTS }, (_, i) => api.counter_at(i)),
    use: (api, counter) => api.counter_value(counter),
  },
  'scalars-among-600': { ...scalars, module: 'many' },
};

/** Gives `{ make, run, output }`, as cli/bench/workload.js describes. */
export function variantOf({ inputs, use, output }, api) {
  function run(all, turns) {
    let total = 0;
    for (let turn = 0; turn < turns; turn++) total += use(api, all[turn % INPUTS]);
    return total;
  }
  return { make: () => inputs(api), run, output };
}
