// Lifetimes that hold whether or not the module reports its frees.
import { c } from 'memseg';
import { Book, Page, PageHandle, Span, testBooks } from '../support/books.js';
import { assert, throwsCode } from '../support/index.js';

const pages = (...numbers) => numbers.map((number) => ({ number, next: null }));

testBooks('a kept copy outlasts a handle that C takes over', (api) => {
  const { rt, make, titleOf, onShelf, clearShelf, churn } = api;
  rt.bind('shelf_take', [c.consumed(Book)], c.void)(make('Emma'));
  churn();
  assert.equal(titleOf(onShelf()), 'Emma');
  clearShelf();
});

testBooks('what a book keeps moves with it', ({ rt, make, titleOf, churn }) => {
  let book = make('Emma');
  rt.bind('book_on_read', [Book, c.kept(c.function([], c.i32), 0)], c.void)(book, () => 7);
  book = rt.bind('book_grow', [c.consumed(Book)], c.owned(Book))(book);
  churn();
  assert.deepEqual([titleOf(book), rt.bind('book_read', [Book], c.i32)(book)], ['Emma', 7]);
  book.close();
});

testBooks("a kept copy lasts while there is another reference, ours or C's", (api) => {
  const { rt, make, ref, titleOf, onShelf, clearShelf, churn } = api;
  const first = make('Emma');
  const second = ref(first);
  rt.exports.shelf_take(rt.exports.book_ref(first.address));
  first.close();
  churn();
  assert.equal(titleOf(second), 'Emma');
  second.close();
  churn();
  assert.equal(titleOf(onShelf()), 'Emma');
  clearShelf();
});

testBooks('a node ends with each thing that it was found within', ({ rt, make, ref }) => {
  const pageOf = rt.bind('book_page', [Book, c.i32], c.within(PageHandle, 0));
  const next = rt.bind('page_next', [PageHandle], c.within(PageHandle, 0));
  const drop = rt.bind('page_drop', [c.consumed(PageHandle)], c.void);
  const book = make('a');
  const other = ref(book);
  const throughOther = [pageOf(other, 0), pageOf(other, 1)];
  const second = pageOf(book, 1);
  const first = pageOf(book, 0);
  assert.equal(next(first), second);
  drop(first);
  for (const page of [second, ...throughOther]) assert.equal(page.isAlive, false);
  for (const it of [book, other]) it.close();
});

testBooks('giving up one reference leaves what was found through another', ({ rt, make, ref }) => {
  const pageOf = rt.bind('book_page', [Book, c.i32], c.within(PageHandle, 0));
  const books = [make('a')];
  books.push(ref(books[0]), ref(books[0]));
  const found = books.map((book) => pageOf(book, 0));
  books[0].close();
  rt.bind('book_free', [c.consumed(Book)], c.void)(books[1]);
  assert.deepEqual(
    found.map((page) => page.isAlive),
    [false, false, true],
  );
  books[2].close();
});

testBooks(
  'a node ends with an owned parent, also where it was found further up',
  ({ rt, make }) => {
    const inner = make('inner');
    const { address } = inner;
    const outer = make('outer');
    const parent = rt.bind(
      () => rt.exports.book_ref(address),
      [Book],
      c.within(c.owned(Book), 0),
    )(outer);
    const pageOf = rt.bind(() => rt.exports.book_page(address, 0), [Book], c.within(PageHandle, 0));
    const found = [pageOf(outer), pageOf(parent)];
    for (const book of [inner, parent]) book.close();
    assert.deepEqual(
      found.map((page) => page.isAlive),
      [false, false],
    );
    outer.close();
  },
);

testBooks(
  'an object that two owners share stays open in one when the other closes',
  ({ rt, make }) => {
    const books = [make('a'), make('b')];
    const shared = books.map((book) => rt.bind(() => 8, [Book], c.within(PageHandle, 0))(book));
    books[0].close();
    assert.deepEqual(
      shared.map((page) => page.isAlive),
      [false, true],
    );
    books[1].close();
  },
);

testBooks("a node's parent that is found within it does not end with it", ({ rt, make }) => {
  const book = make('a');
  const first = rt.bind('book_page', [Book, c.i32], c.within(PageHandle, 0))(book, 0);
  const second = rt.bind('page_next', [PageHandle], c.within(PageHandle, 0))(first);
  const { address } = first;
  assert.equal(rt.bind(() => address, [PageHandle], c.within(PageHandle, 0))(second), first);
  second.close();
  assert.equal(first.isAlive, true);
  book.close();
});

testBooks('closing a result whose owner is not declared is refused', ({ rt }) => {
  const book = rt.bind('book_new', [c.pointer], Book)(null);
  throwsCode('unsupported', () => book.close(), /"-> owned" or "-> borrowed"/);
  throwsCode('unsupported', () => rt.scope((arena) => arena.own(book)));
  rt.bind('book_free', [c.consumed(Book)], c.void)(book);
  throwsCode('argument', () => c.borrowed(c.owned(Book)));
});

testBooks('a result in a temporary copy is a copy', ({ rt }) => {
  const lowest = (type) => rt.bind('page_lowest', [c.in(Page), c.lengthOf(0)], type);
  const [record, view] = [c.record(Page), c.view(c.i32, 1)].map((type) =>
    lowest(type)(pages(5, 3, 4)),
  );
  const half = rt.bind('second_half', [c.in(c.u8), c.lengthOf(0)], Span)(Uint8Array.of(1, 2, 3, 4));
  lowest(c.record(Page))(pages(9, 8, 7));
  assert.deepEqual([record.number, view.getI32(0), half.items.getU8(1)], [3, 3, 4]);
  throwsCode('bounds', () => lowest(c.view(c.i32, 3))(pages(1)), /past the end of parameter 0/);
  throwsCode('closed', () => lowest(PageHandle)(pages(1)).address, /copy of parameter 0/);
});

testBooks('a result in a native argument has its lifetime', ({ rt }) => {
  const lowest = (type) => rt.bind('page_lowest', [c.record(Page), c.u32], type);
  const [record, view, handle, half] = rt.scope((arena) => {
    const page = arena.allocate(Page).record(Page);
    const results = [c.record(Page), c.view(c.i32, 1), PageHandle].map((it) => lowest(it)(page, 1));
    results[0].number = 6;
    assert.deepEqual([page.number, results[1].getI32(0)], [6, 6]);
    return [
      ...results,
      rt.bind('second_half', [c.in(c.u8), c.lengthOf(0)], Span)(arena.allocate(8)),
    ];
  });
  for (const use of [
    () => record.number,
    () => view.getI32(0),
    () => handle.address,
    () => half.items.getU8(0),
  ])
    throwsCode('closed', use);
});

testBooks('a buffer in a struct that lives within a handle ends with it', ({ rt, make }) => {
  const book = make('a');
  const { items } = rt.bind('book_span', [Book], c.within(Span, 0))(book);
  items.fill(1);
  book.close();
  throwsCode('closed', () => items.fill(2));
});

testBooks('a plain pointer member reaches C only while its target is open', ({ rt, make }) => {
  const use = rt.bind('page_number_next', [c.record(Page)], c.void);
  const book = make('a');
  const given = rt.bind('book_page', [Book, c.i32], c.record(Page))(book, 1);
  rt.scope((outer) => {
    const [own, before] = [0, 1].map(() => outer.allocate(Page).record(Page));
    before.next = own;
    const built = rt.scope((arena) => {
      const target = arena.allocate(Page);
      own.next = given.next = target;
      use(given);
      assert.equal(own.next.number, 3);
      return outer.allocateFrom(Page, { number: 0, next: target });
    });
    for (const page of [own, given, before, built])
      throwsCode('closed', () => use(page), /member "next"/);
    throwsCode('closed', () => own.next.number);
    own.next = given.next = null;
    use(before);
  });
  book.close();
});

testBooks(
  'a callback that C has kept does not become a later one',
  ({ rt }) => {
    const subscribe = rt.bind('subscribe', [c.function([], c.i32)], c.void);
    const runs = [];
    subscribe(() => runs.push(1));
    throwsCode('closed', () => subscribe(() => runs.push(2)), /c\.kept/);
    assert.deepEqual(runs, [1, 2]);
  },
  { fresh: true },
);

testBooks(
  'a secret is wiped however the call ends',
  ({ rt }) => {
    const key = Uint8Array.from({ length: 32 }, (_, i) => 129 + 3 * i);
    const isInMemory = (bytes) => {
      const all = new Uint8Array(rt.exports.memory.buffer);
      for (let at = all.indexOf(bytes[0]); at >= 0; at = all.indexOf(bytes[0], at + 1))
        if (bytes.every((byte, i) => all[at + i] === byte)) return true;
      return false;
    };
    const During = c.nullable(c.function([], c.void));
    const text = 'correct horse battery staple';
    for (const [type, value, bytes] of [
      [c.in(c.u8), key, key],
      [c.string, text, new TextEncoder().encode(text)],
      [c.text({ encoding: 'latin1' }), text, new TextEncoder().encode(text)],
    ]) {
      const use = rt.bind('address_of', [c.secret(type), During], c.void);
      use(value, () => assert.ok(isInMemory(bytes)));
      assert.throws(() => use(value, () => JSON.parse('')), SyntaxError);
      assert.ok(!isInMemory(bytes));
    }
    const write = (address) => new Uint8Array(rt.exports.memory.buffer).set(key, address);
    assert.deepEqual(rt.bind(write, [c.secret(c.outArray(c.u8, 32))], c.void)(), key);
    assert.ok(!isInMemory(key));
    for (const type of [c.i32, Book, c.kept(c.string, 0)])
      throwsCode('argument', () => c.secret(type));
    throwsCode('argument', () => c.kept(c.secret(c.string), 0));
  },
  { fresh: true },
);
