// What bindings of shop.h, plain.c and core.c must do, whether they were generated now or by an earlier release.
import assert from 'node:assert/strict';
import { runtimeOf } from 'memseg';

export const checks = {
  status(result, { name, errno }) {
    if (result !== 0) throw new Error(`${name}: errno ${errno}`);
  },
};

/** Each gets the opened functions, and the module's exports. */
export const shopChecks = {
  'constants and enums have their values'(_, shop) {
    const { SHOP_MOST, SHOP_MASK, SHOP_WIDE, SHOP_RATE, SHOP_NAME, SHOP_NOBODY, SHOP_SHUT } = shop;
    assert.deepEqual(
      [SHOP_MOST, SHOP_MASK, SHOP_WIDE, SHOP_RATE, SHOP_NAME, SHOP_NOBODY, SHOP_SHUT],
      [32, 2 ** 32 - 1, -(2n ** 40n), Math.fround(0.1), 'café shop', 2 ** 32 - 1, -3],
    );
    assert.deepEqual(shop.shop_state, { SHOP_OPEN: 0, SHOP_SHUT: -3 });
  },

  'handles are owned, kept and checked'(api, shop) {
    assert.throws(() => api.shop_open(''), /shop_open: errno 28/);
    const it = api.shop_open('corner');
    api.shop_set_sign(it, 'open');
    const [shelf, till] = [api.shelf_new(it), api.shop_till(it).fill(4)];
    api.shop_watch(it, (name, bytes) => name.length + bytes.getU8(2));
    assert.deepEqual(
      [
        api.shop_greeting(it),
        api.shop_name(null),
        api.shop_sign(it),
        api.shop_ring(it),
        api.shop_state_of(it),
      ],
      ['corner', null, 'open', 10, shop.SHOP_OPEN],
    );
    assert.throws(() => api.shop_sign(shelf), {
      code: 'argument',
      message: /parameter 0 of shop_sign/,
    });
    api.shop_close(it);
    assert.deepEqual(
      [it.isAlive, shelf.isAlive, till.isAlive, api.shop_count_open()],
      [false, false, false, 0],
    );
    api.ticket_new().close();
  },

  'buffers are sized'(api) {
    const [bytes, packed, key] = [Uint8Array.of(5, 6), new Uint8Array(4), new Uint8Array(32)];
    assert.deepEqual(
      [api.shop_pack(packed, bytes), [...packed]],
      [
        [0, 3],
        [2, 5, 6, 0],
      ],
    );
    assert.deepEqual(api.shop_pack_new(bytes), [0, Uint8Array.of(2, 5, 6), 3]);
    assert.deepEqual([api.shop_sum_text('a\0b'), api.shop_sum_text(bytes)], [195, 11]);
    api.shop_key(key);
    assert.equal(key[31], 7);
    assert.throws(() => api.shop_key(key.subarray(1)), { code: 'bounds' });
    const channels = [Float32Array.of(1, 2), Float32Array.of(3, 4)];
    api.shop_mix(channels, 2);
    assert.throws(() => api.shop_mix(channels, 3), { code: 'bounds' });
    assert.deepEqual([api.shop_total(channels[0]), api.shop_longest(['a', 'abc'])], [10, 3]);
    assert.deepEqual(api.shop_squares(), [Int32Array.of(0, 1, 4), 3]);
    assert.deepEqual(
      [api.shop_wide_length('é😀'), api.shop_divide(7, 2), api.shop_negate(2n ** 40n, true)],
      [3, [3, 1], -(2n ** 40n)],
    );
  },

  'structs cross by value and by address'(api, shop) {
    assert.deepEqual(api.shop_middle({ x: 0, y: 2 }, { x: 2, y: 4 }), { x: 1, y: 3 });
    assert.deepEqual(api.item_grown({ kind: 5, name: 'pear', whole: 1 }), {
      kind: 5,
      change: -1,
      name: 'Pear',
      whole: 257,
      parts: [1, 1, 0, 0],
      size: { width: 0, height: 2 },
    });
    runtimeOf(api).scope((arena) => {
      const other = arena.allocateFrom(shop.basket, { next: null, owner: 'ada', other: null });
      const basket = arena
        .allocateFrom(shop.basket, { next: arena.copyIn(Uint8Array.of(9)), owner: null, other })
        .record(shop.basket);
      assert.deepEqual(
        [api.basket_take(basket), api.basket_take(basket), basket.other.owner],
        [9, 3, 'ada'],
      );
      assert.throws(() => api.basket_take({ left: 0 }), { code: 'argument' });
      assert.equal(api.receipt_total(arena.allocateFrom(shop.receipt, { prices: [1, 2] })), 3);
    });
  },

  'functions go both ways'(api) {
    const nested = (depth) =>
      api.shop_visit((name, bytes) => (depth ? nested(depth - 1) : name.length + bytes.byteLength));
    assert.deepEqual([nested(3), api.shop_visit(null), api.shop_doubler()(4)], [6, -1, 8]);
    assert.throws(() => api.shop_visit(() => JSON.parse('')), SyntaxError);
  },

  async 'an async function waits, or says that the engine cannot'(api) {
    const waited = api.shop_wait(async (value) => 10 * value);
    if (WebAssembly.Suspending) assert.equal(await waited, 30);
    else await assert.rejects(waited, { code: 'unsupported' });
  },

  'inline functions, macros and variadic calls are there, and nothing that was left out'(api) {
    assert.deepEqual(
      [api.shop_thrice(2), api.shop_half(8), api.SHOP_TWICE(4), api.format_price(0.5)],
      [6, 4, 8, [4, '0.50']],
    );
    for (const name of ['shop_secret', 'shop_precise', 'shop_unwritten', 'shop_format'])
      assert.equal(name in api, false);
  },
};

export function checkPlain(api) {
  const values = Float32Array.of(1, 2);
  api.scale(values, 2);
  api.scale(values.buffer, 2);
  assert.deepEqual(
    [[...values], api.tail('éa'), api.tail(null)],
    [
      [4, 8],
      ['\ufffda', 3],
      [null, 0],
    ],
  );
  assert.throws(() => api.copy_half(new Uint8Array(1), new Uint8Array(2), 0), { code: 'bounds' });
  runtimeOf(api).scope((arena) =>
    assert.equal(api.grow_and_sum(arena.copyIn(Int16Array.of(1, -3)), null), -2n),
  );
}

export function checkCore(api) {
  const bytes = new Uint8Array(2);
  api.fill(bytes, 3);
  runtimeOf(api).scope((arena) =>
    assert.deepEqual([bytes[1], api.make(arena, 5).byteLength], [3, 5]),
  );
}
