// Compiled and never run. Each @ts-expect-error also shows that the type there is not `any`.
import {
  type Arena,
  attach,
  c,
  type ErrorCode,
  load,
  type Runtime,
  Segment,
  SegmentError,
} from 'memseg';
import { firstHalf } from './required.cjs';

const rt: Runtime = await load(new URL('kernel.wasm', import.meta.url), { debug: true });
export const attached = (instance: WebAssembly.Instance): Runtime => attach(instance);

using arena: Arena = rt.arena({ name: 'frame', budget: 1 << 20 });
const pixels: Segment = arena.copyIn(Float32Array.of(1, 2));
export const floats: Float32Array = pixels.copyOut(Float32Array);
export const image = new ImageData(pixels.copyOut(Uint8ClampedArray), 2, 1);
export const blob = new Blob([pixels.copyOut()]);
export const length: number = pixels.borrow(Float32Array, (view) => view.length, { mode: 'read' });
export const later: Promise<bigint> = rt.scope(async (inner) => inner.allocate(8).getU64(0));

using borrow = Segment.of(new SharedArrayBuffer(8)).borrow(BigInt64Array, { copy: true });
borrow.view.fill(1n);

const hash = rt.bind('hash', [c.out(c.u8), c.in(c.u8), c.lengthOf(1), c.string], c.i32);
export const status: number = hash(new Uint8Array(4), pixels, 'salt');
export const x: number = pixels.get(c.struct({ tag: c.u8, x: c.f64 })).x;

export const codeOf = (error: unknown): ErrorCode | null =>
  error instanceof SegmentError ? error.code : null;

// @ts-expect-error: a misspelt option
rt.arena({ buget: 8 });
// @ts-expect-error: a 64-bit value is a bigint
pixels.setI64(0, 1);
// @ts-expect-error: a plain array has no bytes
arena.copyIn([1, 2]);
// @ts-expect-error: no such mode
pixels.borrow(Uint8Array, { mode: 'rw' });
// @ts-expect-error: the elements are numbers
pixels.borrow(Float32Array, (view) => view.fill(1n));
// @ts-expect-error: the length is filled in
hash(new Uint8Array(4), pixels, 8, 'salt');
// @ts-expect-error: private
pixels._address;

// What CommonJS gives and takes has the same types.
export const same: Segment = firstHalf(pixels);
