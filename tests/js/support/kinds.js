// Every kind of segment, for behaviour that must be the same on all.
import { Segment } from 'memseg';
import { testEach } from './index.js';

/** Each makes a zeroed segment, aligned to 8, from a confined and a shared arena. */
export const kinds = {
  native: ({ arena }, size) => arena.allocate(size),
  'shared native': ({ shared }, size) => shared.allocate(size),
  heap: (_, size) => Segment.of(new Uint8Array(new ArrayBuffer(size + 16), 8, size)),
  'shared heap': (_, size) => Segment.of(new SharedArrayBuffer(size)),
  resizable: (_, size) => Segment.of(new ArrayBuffer(size, { maxByteLength: size + 64 })),
  growable: (_, size) => Segment.of(new SharedArrayBuffer(size, { maxByteLength: size + 64 })),
  lent: ({ arena }, size) => arena.lend(new ArrayBuffer(size)),
};

/** Calls `body` with a list of `{ kind, make(size) }`, whose segments last until it returns. */
export const withKinds = (rt, body) =>
  rt.scope((arena) =>
    rt.scope(
      (shared) =>
        body(
          Object.entries(kinds).map(([kind, make]) => ({
            kind,
            make: (size) => make({ arena, shared }, size),
          })),
        ),
      { shared: true },
    ),
  );

/** A `testEach` whose body runs for each kind, with `make(size)` and the runtime. */
export function testKinds(name, body) {
  testEach(name, (rt) =>
    withKinds(rt, (all) => {
      for (const { kind, make } of all) {
        try {
          body(make, rt);
        } catch (cause) {
          throw new Error(`on a ${kind} segment: ${cause.message}`, { cause });
        }
      }
    }),
  );
}
