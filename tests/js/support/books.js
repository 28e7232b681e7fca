// The API of tests/js/fixtures/plain/books.c. Its frees are observed on the core's back end, and not when
// it is attached.
import { c } from 'memseg';
import { testCalls } from './calls.js';
import { assert } from './index.js';

export const Book = c.handle('book', { free: 'book_free' });
export const PageHandle = c.handle('page');
export const Page = c.struct({ number: c.i32, next: c.pointer.to(() => Page) });
export const Span = c.struct({ items: c.inout(c.u8), count: c.lengthOf('items') });

export function bindBooks(rt) {
  const make = rt.bind('book_new', [c.kept(c.string, 'result')], c.owned(Book));
  return {
    rt,
    make,
    ref: rt.bind('book_ref', [Book], c.owned(Book)),
    titleOf: rt.bind('book_title', [Book], c.string),
    tear: rt.bind('book_tear', [Book], c.void),
    onShelf: rt.bind('shelf_book', [], c.borrowed(Book)),
    clearShelf: rt.bind('shelf_clear', [], c.void),
    /** Uses again the memory that has been freed, and makes enough copies for a scan to be due. */
    churn() {
      const long = 'x'.repeat(rt.exports.memory.buffer.byteLength >> 5);
      for (let i = 0; i < 40; i++) make(i % 2 ? long : 'XXXX').close();
    },
  };
}

/** A `testCalls` on that API, which fails if it leaves a book that is not freed. */
export const testBooks = (name, body, options) =>
  testCalls(name, { fixture: 'books', ...options }, async (rt, kind) => {
    await body(bindBooks(rt), kind);
    assert.equal(rt.exports.count_live(), 0, 'the test left books that are not freed');
  });
