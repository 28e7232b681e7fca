// Large fills and copies into linear memory, against a typed array over the very same bytes.
import { seeded } from './common.js';

function pair({ rt, size }, raw, memseg) {
  const lifetime = rt.arena();
  const segment = lifetime.allocate(size, 64);
  const source = seeded(new Uint8Array(size), 1);
  const variant = (run) => ({
    make() {
      const view = new Uint8Array(rt.exports.memory.buffer, segment.address, size);
      return { segment, view: view.fill(0), source };
    },
    run,
    output: ({ view }) => view,
  });
  return { operations: 1, variants: { raw: variant(raw), memseg: variant(memseg) } };
}

export const bulk = {
  'fill/large': (setting) =>
    pair(
      setting,
      ({ view }, turns) => {
        for (let turn = 0; turn < turns; turn++) view.fill(turn & 255);
      },
      ({ segment }, turns) => {
        for (let turn = 0; turn < turns; turn++) segment.fill(turn & 255);
      },
    ),
  'copy/large': (setting) =>
    pair(
      setting,
      ({ view, source }, turns) => {
        for (let turn = 0; turn < turns; turn++) view.set(source);
      },
      ({ segment, source }, turns) => {
        for (let turn = 0; turn < turns; turn++) segment.copyFrom(source);
      },
    ),
};
