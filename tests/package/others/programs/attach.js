import { attach, c } from 'memseg';

globalThis.result = WebAssembly.instantiateStreaming(fetch('/twice.wasm')).then(({ instance }) => {
  const values = Float32Array.of(1, 2, 3);
  attach(instance).bind('twice', [c.inout(c.f32), c.lengthOf(0)], c.void)(values);
  return values.join();
});
