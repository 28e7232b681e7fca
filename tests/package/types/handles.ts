// What TypeScript infers for handles and the rest of C's vocabulary. This file is compiled, never run.
import {
  type Arena,
  type Callback,
  c,
  type Handle,
  type InputOf,
  type Runtime,
  type Segment,
  type ValueOf,
} from 'memseg';

/** Compiles only if the two types are the same; `any` is the same as nothing else. */
declare function same<A, B>(
  ...proof: (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? [] : [never]
): void;

declare const rt: Runtime;
declare const arena: Arena;
declare const segment: Segment;

const Db = c.handle('sqlite3', { free: 'sqlite3_close_v2' });
const Statement = c.handle('sqlite3_stmt');
const ok = c.checked(
  c.int,
  (status, call) => same<[typeof status, typeof call.errno], [number, number]>(),
  { hidden: true },
);
const open = rt.bind('f', [c.string, c.outValue(c.nonNull(c.owned(Db)))], ok);
const db = open(':memory:');
db satisfies Handle<'sqlite3'>;
same<typeof db.type, 'sqlite3'>();
const prepare = rt.bind(
  'f',
  [Db, c.outValue(c.within(c.owned(Statement), 0))],
  c.checked(c.int, () => {}),
);
const [status, statement] = prepare(db);
same<typeof status, number>();
// @ts-expect-error it may be null
statement.close();
const step = rt.bindAsync('f', [Statement], c.int);
same<ReturnType<typeof step>, Promise<number>>();
if (statement) step(statement);
// @ts-expect-error a handle of another type
step(db);
// @ts-expect-error null must be declared
step(null);
// @ts-expect-error an address is no handle
step(db.address);
rt.bind('f', [c.nullable(c.consumed(Db))], c.void)(null);
// @ts-expect-error it is still of its type
rt.bind('f', [c.consumed(Statement)], c.void)(db);
// @ts-expect-error only a result is owned
rt.bind('f', [c.owned(Db)], c.void);
// @ts-expect-error a handle is no raw pointer
rt.bind('f', [c.pointer], c.void)(db);
{
  using owned = arena.own(db);
  same<typeof owned, typeof db>();
}
arena.own(statement) satisfies typeof statement;
arena.own(segment, (it) => same<typeof it, Segment>());
// @ts-expect-error a number needs a destructor
arena.own(5);

const Point = c.struct({ x: c.f64 });
const Open = c.handle('point', { layout: Point });
const opened = rt.bind('f', [], c.nonNull(Open))().record.x;
same<typeof opened, number>();
const record = rt.bind('f', [c.record(Point)], c.within(c.record(Point), 0))(segment);
same<NonNullable<typeof record>['x'], number>();
rt.bind('f', [], c.view(c.u8, 4))() satisfies Segment | null;

const keep = rt.bind(
  'f',
  [Db, c.kept(c.string, 0), c.kept(c.function([c.i64, Db], c.int), 0)],
  c.void,
);
keep(db, 'text', (count, lent) => (lent?.type === 'sqlite3' && count > 0n ? 1 : 0));
keep(db, segment, {} as Callback);
// @ts-expect-error the callback's result is a number
keep(db, 'text', () => 'one');
rt.bind('f', [c.function([], c.int, { async: true })], c.void)(async () => 1);
arena.callback([], c.int, async () => 1, { async: true });
// @ts-expect-error only a callback that says so may be async
arena.callback([], c.int, async () => 1);
const pointer = rt.bind(8, [], c.function([c.string], c.i64))();
same<NonNullable<typeof pointer>, (text: string | Segment) => bigint>();

const main = rt.bind('f', [c.lengthOf(1), c.in(c.string)], c.array(c.string));
same<ReturnType<typeof main>, (string | null)[] | null>();
main(['a', segment]);
// @ts-expect-error an item is no string
main([1]);
const mix = rt.bind('f', [c.in(c.inout(c.f32))], c.void);
mix([new Float32Array(1), segment]);
// @ts-expect-error the elements are f32
mix([new Uint8Array(4)]);
arena.callback([c.lengthOf(1), c.in(c.string)], c.void, (texts) =>
  same<typeof texts, (string | null)[]>(),
);

const print = rt.bind(
  'f',
  [c.outText(9), c.constant(c.size_t, 9), c.text(), c.variadic(c.f32, c.i64, c.outValue(c.int))],
  c.void,
);
same<typeof print, (a: string | Segment | Uint8Array, b: number, c: bigint) => [string, number]>();
const compress = rt.bind('f', [c.outArray(c.f32, 4)], c.void);
same<typeof compress, () => Float32Array>();
// @ts-expect-error the constant is of its type
c.constant(c.int, 'one');

const Mode = c.enum({ read: 1, write: 2 });
const mode = rt.bind('f', [Mode], Mode);
same<typeof mode, (mode: 1 | 2 | 'read' | 'write') => 1 | 2>();
rt.bind('f', [c.enum({ a: 1, b: 2 }, { flags: true })], c.void)(3);

const Stream = c.struct({
  next_in: c.in(c.u8),
  avail_in: c.lengthOf('next_in'),
  low: c.bits(c.u64, 3),
  name: c.chars(16),
  message: c.string,
  mode: Mode,
  db: Db,
});
type Read = ValueOf<typeof Stream>;
same<
  Omit<Read, 'db'>,
  {
    next_in: Segment | null;
    avail_in: number;
    low: bigint;
    name: string;
    message: string | null;
    mode: 1 | 2;
  }
>();
const value: InputOf<typeof Stream> = {
  next_in: segment,
  low: 1n,
  name: '',
  message: null,
  mode: 'read',
  db,
};
const stream = arena.allocateFrom(Stream, value).record(Stream);
stream.next_in = segment;
// @ts-expect-error an array has no address
stream.next_in = new Uint8Array(1);
// @ts-expect-error members are missing
segment.set(Stream, 0, { name: '' });
segment.set(c.partial(Stream), 0, { name: '' });
// @ts-expect-error there is no such member
segment.set(c.partial(Stream), 0, { nam: '' });

const Packet = c.struct(
  { count: c.lengthOf('items', c.u8), items: c.flexible(c.i64) },
  { pack: 1 },
);
const packet = arena.allocateFrom(Packet, { items: [1n] });
packet.record(Packet).items.get(0) satisfies bigint;
packet.get(Packet).items satisfies bigint[];

const path = c.sequence(c.pointer.to(Point), 8).path({ start: 1, step: 2 }, '->', 'x');
const found = path.get(segment, 0, 1);
same<typeof found, number>();
// @ts-expect-error the stride takes an index
path.get(segment, 0);
segment.equals(segment) satisfies boolean;
Point.equals(Stream) satisfies boolean;
