// A lifetime that holds some zeroed 64-byte blocks, against the module's own calloc and free.

function confined({ rt, size: count }) {
  const { calloc, free } = rt.exports;

  function withCalloc(blocks, turns) {
    let aligned = 0;
    for (let turn = 0; turn < turns; turn++) {
      for (let i = 0; i < count; i++) {
        const address = calloc(1, 64);
        if (address === 0) throw new Error('out of memory');
        if (address % 8 === 0) aligned++;
        blocks[i] = address;
      }
      for (let i = 0; i < count; i++) free(blocks[i]);
    }
    return aligned;
  }

  // The segments are kept, as a caller's would be, so the engine must really make them.
  function withArena(blocks, turns) {
    let aligned = 0;
    for (let turn = 0; turn < turns; turn++) {
      const arena = rt.arena();
      for (let i = 0; i < count; i++) {
        const block = arena.allocate(64, 8);
        if (block.address % 8 === 0) aligned++;
        blocks[i] = block;
      }
      arena.close();
    }
    return aligned;
  }

  const variants = {
    calloc: { make: () => new Uint32Array(count), run: withCalloc },
    memseg: { make: () => Array(count).fill(null), run: withArena },
  };
  return { operations: 1, variants };
}

export const arena = { 'arena/confined': confined };
