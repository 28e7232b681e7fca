// What an expert writes by hand for the rows of idioms.js, in the manner of glue.js.

/** Starts a module. Each import that is not given does nothing. */
function start(module, given = {}) {
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module))
    imports[from] = { ...imports[from], [name]: given[name] ?? (() => 0) };
  const { exports } = new WebAssembly.Instance(module, imports);
  exports._initialize();
  return exports;
}

/** Gives a function that passes two cursors to `call`, as the addresses of four cells. */
function cursors({ memory, malloc, free }, call, hasResult) {
  let [u8, u32] = [new Uint8Array(0), new Uint32Array(0)];
  const renew = () => {
    if (u8.length === 0)
      [u8, u32] = [new Uint8Array(memory.buffer), new Uint32Array(memory.buffer)];
  };
  return (state, from, to) => {
    const cells = malloc(16 + from.length + to.length);
    const input = cells + 16;
    const output = input + from.length;
    const at = cells >>> 2;
    try {
      renew();
      u8.set(from, input);
      u32[at] = input;
      u32[at + 1] = from.length;
      u32[at + 2] = output;
      u32[at + 3] = to.length;
      const result = call(state, cells);
      renew();
      to.set(u8.subarray(output, u32[at + 2]));
      const consumed = u32[at] - input;
      const produced = u32[at + 2] - output;
      return hasResult ? [result, consumed, produced] : [consumed, produced];
    } finally {
      free(cells);
    }
  };
}

export function handWrittenIdioms(module) {
  let current;
  const exports = start(module, {
    iii: (number, depth) => (number === 0 ? current.enter(depth) : current.leave(depth)),
  });
  const table = exports.malloc(8);
  new Uint32Array(exports.memory.buffer, table, 2).set([0, 1].map(exports.memseg_callback_iii));
  const pump = cursors(exports, (_, at) => exports.pump(at, at + 4, at + 8, at + 12));
  return {
    pump: (from, to) => pump(0, from, to),
    walk(handlers, count) {
      current = handlers;
      return exports.walk(table, count, 0);
    },
  };
}

export function handWrittenBrotli(module) {
  const exports = start(module);
  const { BrotliDecoderDecompressStream: step, BrotliDecoderDestroyInstance } = exports;
  return {
    BrotliDecoderCreateInstance: () => exports.BrotliDecoderCreateInstance(0, 0, 0),
    BrotliDecoderDecompressStream: cursors(
      exports,
      (state, at) => step(state, at + 4, at, at + 12, at + 8, 0),
      true,
    ),
    BrotliDecoderDestroyInstance,
  };
}
