// The glue that database.js replaces.

const TRANSIENT = -1;

/** A module that imports a function of four i32 that gives an i32, and exports it again. */
// biome-ignore format: a section a line
const WRAPPER = new WebAssembly.Module(Uint8Array.of(
  0, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
  1, 9, 1, 0x60, 4, 0x7f, 0x7f, 0x7f, 0x7f, 1, 0x7f,
  2, 7, 1, 1, 0x65, 1, 0x66, 0, 0,
  7, 5, 1, 1, 0x66, 0, 0,
));

export function openDatabase({ exports: api, memory }) {
  const table = api.__indirect_function_table;
  const freeSlots = [];
  // New each time, since any call may grow memory.
  const heap = () => new Uint8Array(memory.buffer);
  const pointerAt = (address) => new DataView(memory.buffer).getUint32(address, true);

  function stringAt(address) {
    if (!address) return null;
    const bytes = heap();
    return new TextDecoder().decode(bytes.subarray(address, bytes.indexOf(0, address)));
  }

  function withBytes(bytes, use) {
    if (!(bytes instanceof Uint8Array)) throw new TypeError('expected a Uint8Array');
    const address = api.malloc(bytes.length) >>> 0;
    if (!address) throw new Error('out of memory');
    try {
      heap().set(bytes, address);
      return use(address);
    } finally {
      api.free(address);
    }
  }

  function withString(text, use) {
    if (text.includes('\0')) throw new RangeError('a NUL would cut the string short');
    return withBytes(new TextEncoder().encode(`${text}\0`), use);
  }

  const withOutPointer = (use) =>
    withBytes(new Uint8Array(4), (address) => [use(address), pointerAt(address)]);

  function withCallback(handler, use) {
    const errors = [];
    // An exception must not pass through SQLite, which would be left half way.
    const f = (...args) => {
      try {
        return handler(...args);
      } catch (error) {
        errors.push(error);
        return 1;
      }
    };
    const slot = freeSlots.pop() ?? table.grow(1);
    table.set(slot, new WebAssembly.Instance(WRAPPER, { e: { f } }).exports.f);
    try {
      const result = use(slot);
      if (errors.length) throw errors[0];
      return result;
    } finally {
      table.set(slot, null);
      freeSlots.push(slot);
    }
  }

  const [, db] = withString(':memory:', (name) =>
    withOutPointer((out) => api.sqlite3_open(name, out)),
  );
  const check = (status) => {
    if (status > 0 && status < 100) throw new Error(stringAt(api.sqlite3_errmsg(db) >>> 0));
    return status;
  };
  return {
    blob(sql, ...blobs) {
      const [status, statement] = withString(sql, (text) =>
        withOutPointer((out) => api.sqlite3_prepare_v2(db, text, -1, out, 0)),
      );
      try {
        check(status);
        for (const [i, blob] of blobs.entries()) {
          check(
            withBytes(blob, (at) =>
              api.sqlite3_bind_blob(statement, i + 1, at, blob.length, TRANSIENT),
            ),
          );
        }
        if (check(api.sqlite3_step(statement)) !== 100) return null;
        const address = api.sqlite3_column_blob(statement, 0) >>> 0;
        const size = api.sqlite3_column_bytes(statement, 0);
        return address ? heap().slice(address, address + size) : null;
      } finally {
        api.sqlite3_finalize(statement);
      }
    },
    each(sql, onRow) {
      const row = (_, count, values) => {
        onRow(Array.from({ length: count }, (_, i) => stringAt(pointerAt((values >>> 0) + 4 * i))));
        return 0;
      };
      check(
        withString(sql, (text) =>
          withCallback(row, (slot) => api.sqlite3_exec(db, text, slot, 0, 0)),
        ),
      );
    },
    close: () => check(api.sqlite3_close_v2(db)),
  };
}
