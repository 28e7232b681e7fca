// What an expert writes by hand for five.c, in the manner of ../js/glue.js: one malloc a call, views
// that are renewed only after growth, and no checks of types or ranges.

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Gives the same functions as the generated bindings have. */
export function handWritten(exports) {
  const { memory, malloc, free, add, scale, text_size, season_name, vector_sum } = exports;
  let u8, f32;
  function renew() {
    u8 = new Uint8Array(memory.buffer);
    f32 = new Float32Array(memory.buffer);
  }
  renew();

  function allocate(size) {
    const address = malloc(size) >>> 0;
    if (address === 0) throw new Error('out of memory');
    if (u8.length === 0) renew();
    return address;
  }

  /** A loop is the faster way for short ASCII. */
  function writeText(text, address, room) {
    if (text.length <= 40) {
      let i = 0;
      for (; i < text.length && text.charCodeAt(i) < 0x80; i++)
        u8[address + i] = text.charCodeAt(i);
      if (i === text.length) return i;
    }
    return encoder.encodeInto(text, u8.subarray(address, address + room)).written;
  }

  /** The same holds for reading it. */
  function readText(address) {
    let text = '';
    for (let at = address; at < address + 16 && u8[at] < 0x80; at++) {
      if (u8[at] === 0) return text;
      text += String.fromCharCode(u8[at]);
    }
    return decoder.decode(u8.subarray(address, u8.indexOf(0, address)));
  }

  return {
    add,
    counter_at: exports.counter_at,
    counter_value: exports.counter_value,
    scale(values, by) {
      const count = values.length;
      const address = allocate(4 * count);
      const at = address >>> 2;
      try {
        f32.set(values, at);
        scale(address, count, by);
        if (u8.length === 0) renew();
        // A short loop costs less than making a view.
        if (count <= 32) for (let i = 0; i < count; i++) values[i] = f32[at + i];
        else values.set(f32.subarray(at, at + count));
      } finally {
        free(address);
      }
    },
    text_size(text) {
      const room = 3 * text.length + 1;
      const address = allocate(room);
      try {
        u8[address + writeText(text, address, room)] = 0;
        return text_size(address);
      } finally {
        free(address);
      }
    },
    season_name(season) {
      const address = season_name(season) >>> 0;
      if (u8.length === 0) renew();
      return readText(address);
    },
    vector_sum(a, b) {
      const address = allocate(36);
      const at = address >>> 2;
      try {
        f32[at] = a.x;
        f32[at + 1] = a.y;
        f32[at + 2] = a.z;
        f32[at + 3] = b.x;
        f32[at + 4] = b.y;
        f32[at + 5] = b.z;
        vector_sum(address + 24, address, address + 12);
        if (u8.length === 0) renew();
        return { x: f32[at + 6], y: f32[at + 7], z: f32[at + 8] };
      } finally {
        free(address);
      }
    },
  };
}
