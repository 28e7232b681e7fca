// What an expert writes by hand for kernels/calls.c and shapes.c: one malloc a call, views that are renewed only
// after growth, and no more copying than the function needs. It checks no types or ranges.

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A module that exports the (i32, i32) -> i32 function that it imports, for a table to hold. */
// biome-ignore format: a section a line
const TYPED = Uint8Array.of(
  0, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
  1, 7, 1, 0x60, 2, 0x7f, 0x7f, 1, 0x7f,
  2, 5, 1, 0, 0, 0, 0,
  7, 4, 1, 0, 0, 0,
);

export function handWritten(exports) {
  const { memory, malloc, free, ends, echo, initials, label_of, vector_sum } = exports;
  const { particles_step, produce, sample, count_up, first_letters } = exports;
  let buffer, u8, i32, f32, f64;
  function renew() {
    buffer = memory.buffer;
    u8 = new Uint8Array(buffer);
    i32 = new Int32Array(buffer);
    f32 = new Float32Array(buffer);
    f64 = new Float64Array(buffer);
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

  return {
    ends(input) {
      const address = allocate(input.length);
      try {
        u8.set(input, address);
        return ends(address, input.length);
      } finally {
        free(address);
      }
    },
    echo(output, input, zeroing) {
      const from = allocate(input.length + output.length);
      const to = from + input.length;
      try {
        u8.set(input, from);
        if (zeroing) u8.fill(0, to, to + output.length);
        const result = echo(to, from, input.length);
        if (u8.length === 0) renew();
        output.set(u8.subarray(to, to + output.length));
        return result;
      } finally {
        free(from);
      }
    },
    initials(text) {
      const room = 3 * text.length + 1;
      const address = allocate(room);
      try {
        u8[address + writeText(text, address, room)] = 0;
        return initials(address);
      } finally {
        free(address);
      }
    },
    firstLetters(texts) {
      let room = 4 * texts.length + 4;
      let at = room;
      for (let i = 0; i < texts.length; i++) room += 3 * texts[i].length + 1;
      const address = allocate(room);
      try {
        at += address;
        for (let i = 0; i < texts.length; i++) {
          i32[(address >>> 2) + i] = at;
          at += writeText(texts[i], at, 3 * texts[i].length);
          u8[at++] = 0;
        }
        i32[(address >>> 2) + texts.length] = 0;
        return first_letters(texts.length, address);
      } finally {
        free(address);
      }
    },
    labelOf(number) {
      const address = label_of(number) >>> 0;
      if (u8.length === 0) renew();
      return decoder.decode(u8.subarray(address, u8.indexOf(0, address)));
    },
    vectorSum(a, b) {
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
    particlesStep(particles) {
      const address = allocate(16 * particles.length);
      try {
        for (let i = 0, at = address >>> 2; i < particles.length; i++, at += 4) {
          const particle = particles[i];
          f64[at >>> 1] = particle.position;
          f32[at + 2] = particle.speed;
          i32[at + 3] = particle.bounces;
        }
        particles_step(address, particles.length);
        if (u8.length === 0) renew();
        for (let i = 0, at = address >>> 2; i < particles.length; i++, at += 4) {
          const particle = particles[i];
          particle.position = f64[at >>> 1];
          particle.speed = f32[at + 2];
          particle.bounces = i32[at + 3];
        }
      } finally {
        free(address);
      }
    },
    produce(output, value) {
      const address = allocate(output.length + 4);
      try {
        i32[address >>> 2] = output.length;
        const status = produce(address + 4, address, value);
        if (u8.length === 0) renew();
        const size = i32[address >>> 2];
        output.set(u8.subarray(address + 4, address + 4 + size));
        return [status, size];
      } finally {
        free(address);
      }
    },
    sample(pixels, x, y, stride, gain, bias) {
      const address = allocate(pixels.length);
      try {
        u8.set(pixels, address);
        return sample(address, pixels.length, x, y, stride, gain, bias);
      } finally {
        free(address);
      }
    },
    countUp(limit) {
      const cell = allocate(4);
      let address = 0;
      try {
        address = count_up(limit, cell) >>> 0;
        if (u8.length === 0) renew();
        const count = i32[cell >>> 2];
        return [i32.slice(address >>> 2, (address >>> 2) + count), count];
      } finally {
        free(address);
        free(cell);
      }
    },
    /** A function pointer whose handler gets a view of each chunk. */
    visitor(handler) {
      const visit = (address, size) => {
        if (u8.length === 0) renew();
        return handler(new Uint8Array(buffer, address >>> 0, size));
      };
      const table = exports.__indirect_function_table;
      const typed = new WebAssembly.Instance(new WebAssembly.Module(TYPED), { '': { '': visit } });
      const index = table.grow(1);
      table.set(index, typed.exports['']);
      return index;
    },
  };
}
