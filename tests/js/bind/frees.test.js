// What JavaScript holds of a block ends when C frees or moves that block.
import { c } from 'memseg';
import { Book, Page, PageHandle, Span, testBooks } from '../support/books.js';
import { assert, throwsCode } from '../support/index.js';

const testObserved = (name, body) => testBooks(name, body, { core: true });

const assertFreed = (...uses) => {
  for (const use of uses) throwsCode('closed', use, /freed by C/);
};

testObserved('a handle that C frees stays closed when its address is used again', ({ rt }) => {
  const make = rt.bind('book_new', [c.constant(c.pointer, null)], c.owned(Book));
  const free = rt.bind('book_free', [Book], c.void);
  const book = make();
  const { address } = book;
  free(book);
  const next = make();
  assert.equal(next.address, address);
  assertFreed(
    () => free(book),
    () => book.close(),
    () => book.address,
  );
  book[Symbol.dispose]();
  next.close();
});

testObserved('a free closes what lies in its block, and nothing else', ({ rt, make, tear }) => {
  const book = make('a');
  const bindPage = (type) => rt.bind('book_page', [Book, c.i32], type);
  const types = [PageHandle, c.record(Page), c.within(c.record(Page), 0), c.view(c.u8, 4)];
  const [first, second] = [0, 1].map((index) => types.map((type) => bindPage(type)(book, index)));
  const usesOf = ([handle, record, within, view]) => [
    () => rt.bind('page_number', [PageHandle], c.i32)(handle),
    () => record.number,
    () => within.number,
    () => view.getI32(0),
  ];
  const followed = first[1].next;
  tear(book);
  assertFreed(...usesOf(first));
  assert.deepEqual([...usesOf(second).map((use) => use()), followed.number], [2, 2, 2, 2, 2]);
  tear(book);
  assertFreed(...usesOf(second), () => followed.number);
  book.close();
});

testObserved('a handle inside a block ends with it', ({ rt, make }) => {
  const book = make('a');
  const inner = rt.bind((it) => it + 12, [Book], PageHandle)(book);
  book.close();
  assert.equal(inner.isAlive, false);
});

testObserved('a view ends when realloc moves its block or cuts it off', ({ rt, make }) => {
  const book = make('a');
  const resize = rt.bind('book_resize', [Book, c.u32], c.void);
  const marks = (count) => rt.bind('book_marks', [Book], c.view(c.u8, count))(book);
  const [start, all] = [marks(8), marks(64)];
  const { items } = rt.bind('book_span', [Book], c.within(Span, 0))(book);
  resize(book, 16);
  assertFreed(
    () => all.getU8(0),
    () => items.setU8(0, 1),
  );
  assert.equal(start.getU8(7), 0);
  resize(book, 1 << 20);
  assertFreed(() => start.getU8(0));
  book.close();
});

testObserved(
  'a pointer that C has put in an arena leads to a record that ends with either',
  (api) => {
    const { rt, make, tear } = api;
    const book = make('a');
    const at = rt.bind('book_page', [Book, c.i32], c.u32);
    const [first, second] = rt.scope((arena) => {
      const pages = [0, 1].map(
        (i) => arena.allocateFrom(Page, { number: 0, next: at(book, i) }).record(Page).next,
      );
      tear(book);
      assertFreed(() => pages[0].number);
      assert.equal(pages[1].number, 2);
      return pages;
    });
    for (const page of [first, second]) throwsCode('closed', () => page.number);
    book.close();
  },
);

testObserved('a free from inside a callback is seen at once', ({ rt, make, tear }) => {
  const book = make('a');
  const page = rt.bind('book_page', [Book, c.i32], c.record(Page))(book, 0);
  const during = rt.bind('address_of', [c.record(Page), c.function([], c.void)], c.void);
  during(page, () => {
    tear(book);
    assertFreed(() => page.number);
  });
  book.close();
});

testObserved(
  'a record that a callback is lent ends if the handler frees it',
  ({ rt, make, tear }) => {
    const book = make('a');
    const pages = [0, 1].map((index) => rt.bind('book_page', [Book, c.i32], c.u32)(book, index));
    const seen = rt.scope((arena) => {
      const both = arena.callback([c.record(Page), c.record(Page)], c.i32, (first, second) => {
        tear(book);
        assertFreed(() => first.number);
        pages.push(second);
        return second.number;
      });
      return rt.bind(both, [c.u32, c.u32], c.i32)(...pages);
    });
    assert.equal(seen, 2);
    throwsCode('closed', () => pages[2].number, /has returned/);
    book.close();
  },
);

testObserved('a borrow of a view that C frees writes nothing back', ({ rt, make }) => {
  const book = make('a');
  const borrow = rt
    .bind(
      'book_marks',
      [Book],
      c.view(c.u8, 64),
    )(book)
    .borrow(Uint8Array, { copy: true });
  book.close();
  assertFreed(() => borrow.release());
});

testObserved('a handle that a size rule frees does not reach C', ({ rt, make }) => {
  const book = make('a');
  const count = () => rt.bind('book_free', [Book], c.void)(book) ?? 0;
  const use = rt.bind('second_half', [c.out(c.u8, { count }), Book, c.u32], c.void);
  assertFreed(() => use(new Uint8Array(8), book, 0));
});

testObserved('a waiting call is refused what an earlier one has freed', async ({ rt, make }) => {
  const book = make('a');
  const calls = [
    rt.bindAsync('book_free', [Book], c.void)(book),
    rt.bindAsync('book_title', [Book], c.string)(book),
  ];
  const [first, second] = await Promise.allSettled(calls);
  assert.deepEqual([first.status, second.reason?.code], ['fulfilled', 'closed']);
});

testObserved('a kept segment is let go when its keeper is really freed', ({ rt, clearShelf }) => {
  const arena = rt.arena();
  const make = rt.bind('book_new', [c.kept(c.string, 'result')], c.owned(Book));
  rt.bind('shelf_take', [c.consumed(Book)], c.void)(make(arena.allocateString('Emma')));
  throwsCode('busy', () => arena.close());
  clearShelf();
  arena.close();
});
