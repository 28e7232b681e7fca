// UTF-8 into and out of a segment, against the engine's codecs over the very same bytes.

const encoder = new TextEncoder();
const decoder = new TextDecoder();

function pair({ rt, size }, engine, memseg) {
  const text = 'The quick brown fox. '.repeat(size).slice(0, size);
  const variant = (run) => ({
    make(arena) {
      const segment = arena.allocateString(text);
      return { text, segment, address: segment.address, memory: rt.exports.memory };
    },
    run(inputs, turns) {
      // Another variant's allocation may have grown the memory.
      const bytes = new Uint8Array(inputs.memory.buffer);
      return run(inputs, bytes, turns);
    },
    output: ({ segment }) => segment.copyOut(),
  });
  return { operations: 1, variants: { engine: variant(engine), memseg: variant(memseg) } };
}

export const strings = {
  'strings/write': (setting) =>
    pair(
      setting,
      ({ text, address }, bytes, turns) => {
        for (let turn = 0; turn < turns; turn++) {
          const { written } = encoder.encodeInto(
            text,
            bytes.subarray(address, address + text.length),
          );
          bytes[address + written] = 0;
        }
      },
      ({ text, segment }, _, turns) => {
        for (let turn = 0; turn < turns; turn++) segment.setString(0, text);
      },
    ),
  'strings/read': (setting) =>
    pair(
      setting,
      ({ address }, bytes, turns) => {
        let total = 0;
        for (let turn = 0; turn < turns; turn++) {
          total += decoder.decode(bytes.subarray(address, bytes.indexOf(0, address))).length;
        }
        return total;
      },
      ({ segment }, _, turns) => {
        let total = 0;
        for (let turn = 0; turn < turns; turn++) total += segment.getString().length;
        return total;
      },
    ),
};
