// The speed that memseg aims for. A target's figure on a platform is its worst over all its rows.
import { KiB, MiB, shapeNames } from './catalog.js';
import { label } from './format.js';

const NATIVE = ['gcc', 'clang'];
const C = [...NATIVE, 'wasm'];
const JS = ['node', 'node26'];
const ENGINES = [...JS, 'chromium'];
const FORMS = ['span', 'unrolled', 'shift', 'divide', 'heap', 'shared'];

const medians = (row, names) => names.flatMap((name) => row?.variants[name]?.median ?? []);

/** One variant over the fastest of some peers; NaN unless all of them ran. */
const over =
  (ours, ...peers) =>
  (row) => {
    const [time, ...others] = medians(row, [ours, ...peers]);
    return others.length === peers.length ? time / Math.min(...others) : Number.NaN;
  };

const twins = (row, results, platforms) =>
  results.filter(
    (r) => platforms.includes(r.platform) && r.name === row.name && r.size === row.size,
  );

/** The JDK runs in a process of its own, so this alone compares times that were not interleaved. */
const overJdk =
  (ours, ...theirs) =>
  (row, results) => {
    const times = medians(twins(row, results, ['jdk'])[0], theirs);
    return times.length ? medians(row, [ours])[0] / Math.min(...times) : Number.NaN;
  };

function bestBuildOverJdk(row, results) {
  const builds = twins(row, results, [...NATIVE, 'gcc-native', 'clang-native']);
  const ours = builds.flatMap((build) => medians(build, ['span', 'unrolled']));
  return Math.min(...ours) / Math.min(...medians(row, ['span', 'unrolled']));
}

const range = (times) => Math.max(...times) / Math.min(...times);

const slowestOverRaw = (row) =>
  Math.max(...FORMS.map((form) => over(form, form === 'unrolled' ? 'raw-unrolled' : 'raw')(row)));

const driftOverRaw = ({ variants: { span, raw } }) =>
  range(span.bySecond.map((time, second) => time / raw.bySecond[second]));

/** `node` is whichever Node runs the benchmark, and the limit on an access depends on which. */
const nodesFrom = (least, most) => (platforms) =>
  JS.filter((name) => {
    const major = Number(platforms[name]?.version.match(/\d+/));
    return major >= least && major <= most;
  });

const worst =
  (...figures) =>
  (row, results) =>
    Math.max(...figures.map((figure) => figure(row, results)));

const loopOverRaw = worst(over('index', 'raw'), over('offset', 'raw'));
const loopOverJdk = worst(overJdk('index', 'index'), overJdk('offset', 'offset'));
const overLibc = over('memseg', 'libc');
const overMalloc = over('memseg', 'malloc', 'calloc');
const overGlue = over('memseg', 'glue');
const extraTime = (row) => row.variants.memseg.median - row.variants.bare.median;

/** Over all the shapes of call on a row's platform and back end; NaN unless all of them ran. */
function meanOverGlue(way) {
  const backendOf = (row) => row.name.split('/')[2];
  function mean(row, results) {
    const logs = shapeNames.map((shape) => {
      const [twin] = twins({ name: `calls/${shape}/${backendOf(row)}` }, results, [row.platform]);
      return Math.log(over(way, 'glue')(twin));
    });
    return Math.exp(logs.reduce((sum, log) => sum + log) / logs.length);
  }
  return Object.assign(mean, { label: backendOf });
}

/** Each row has a process of its own, so each is first divided by its raw loop. */
function overPlainMemory(row, results) {
  const [plain] = twins({ name: 'access/add' }, results, [row.platform]);
  return over('memseg', 'raw')(row) / over('memseg', 'raw')(plain);
}

const exactly = (wanted) => (size) => size === wanted;
const upTo = (most) => (size) => size <= most;

// [work, limit, platforms, rows, figure, sizes?]
// biome-ignore format: a table
const targets = [
  ['Span loop ÷ raw pointer loop', 1.1, C, /^span/, over('span', 'raw')],
  ['The same, both unrolled by 4', 1.1, C, /^span/, over('unrolled', 'raw-unrolled')],
  ["Span loop at the best native build ÷ the JDK's", 0.5, ['jdk'], /^span/, bestBuildOverJdk],
  ['Slowest form ÷ the raw loop of the same shape', 1.3, [...C, ...JS], /^span/, slowestOverRaw],
  ['Slowest ÷ fastest second of 30, each ÷ the raw loop beside it', 1.3, [...C, ...JS], /^sustained/, driftOverRaw],
  ['Loop of single gets, summed ÷ raw, clang and Wasm', 1.2, ['clang', 'wasm'], /^loop\/sum/, loopOverRaw],
  ['Loop of single gets, summed ÷ raw, gcc', 2, ['gcc'], /^loop\/sum/, loopOverRaw],
  ['Loop of single accesses, a[i] += b[i] ÷ raw, clang', 2.5, ['clang'], /^loop\/add/, loopOverRaw],
  ['Loop of single accesses, a[i] += b[i] ÷ raw, Wasm', 3, ['wasm'], /^loop\/add/, loopOverRaw],
  ['Loop of single accesses, a[i] += b[i] ÷ raw, gcc', 9, ['gcc'], /^loop\/add/, loopOverRaw],
  ["Loop of single gets, summed ÷ the JDK's", 1, NATIVE, /^loop\/sum/, loopOverJdk],
  ["Loop of single accesses, a[i] += b[i] ÷ the JDK's", 1, NATIVE, /^loop\/add/, loopOverJdk],
  ['Checked add at random indices ÷ raw, native', 2.5, NATIVE, /^access\/add/, over('memseg', 'raw')],
  ['Checked add at random indices ÷ raw, Wasm', 3.5, ['wasm'], /^access\/add/, over('memseg', 'raw')],
  ['Access beside a debug arena ÷ with none', 1.05, C, /^access\/add/, over('beside-debug', 'memseg')],
  ['Member by path ÷ plain checked access', 1.3, [...C, ...JS], /^layout\/member/, over('path', 'plain')],
  ['Byte-swapping copy of 64 KiB ÷ memcpy', 2, C, /^layout\/swap/, worst(...['u16', 'u32', 'u64'].map((type) => over(type, 'libc')))],
  ['Fill of 0–7 bytes, mixed ÷ memset', 0.7, C, /^fill\/mixed/, overLibc],
  ['Fill of 0–7 bytes, random ÷ memset', 0.75, C, /^fill\/random/, overLibc],
  ["Fill of 0–7 bytes ÷ the JDK's", 1, NATIVE, /^fill\/(mixed|random)/, overJdk('memseg', 'segment')],
  ['Copy of 0–7 bytes ÷ memmove', 0.9, C, /^copy\/(mixed|random)/, overLibc],
  ['Mismatch of 0–7 bytes ÷ memcmp', 0.9, C, /^mismatch\/(mixed|random)/, overLibc],
  ['Bulk operations from 4 KiB ÷ libc', 1.05, C, /\/large/, overLibc],
  ['JS bulk operations from 4 KiB ÷ typed arrays', 1.05, JS, /\/large/, over('memseg', 'raw')],
  ['Arena with 1 allocation ÷ malloc and free', 1, C, /^arena\/confined/, overMalloc, exactly(1)],
  ['Arena with 100 ÷ malloc and free', 0.25, C, /^arena\/confined/, overMalloc, exactly(100)],
  ['Arena with 100 ÷ APR pools', 0.5, NATIVE, /^arena\/confined/, over('memseg', 'apr'), exactly(100)],
  ['Arena with 100 ÷ mimalloc', 0.5, NATIVE, /^arena\/confined/, over('memseg', 'mimalloc'), exactly(100)],
  ['A million appends of 8 bytes ÷ a realloc loop', 1.2, C, /^append/, over('memseg', 'realloc')],
  ['A million pushes onto an array ÷ a realloc loop', 1.15, C, /^append/, over('array', 'realloc')],
  ['Reader over a JavaScript buffer ÷ over a native segment', 3, ['wasm'], /^reader/, over('heap', 'native')],
  ['Reader over a copy or windows of that buffer ÷ over a native segment', 3, ['wasm'], /^reader/, worst(over('copied', 'native'), over('windows', 'native'))],
  ['Shared access ÷ confined', 1.5, NATIVE, /^access\/(add|read)/, over('shared', 'memseg')],
  ['Shared read ÷ confined, where no check can leave the loop', 2.2, NATIVE, /^access\/unhoisted/, over('shared', 'memseg')],
  ['Shared access with two threads ÷ with one', 1.05, NATIVE, /^access\/read/, over('two-threads', 'shared')],
  ['Shared span of 128 KiB ÷ confined, the borrow included', 1.05, C, /^long-span/, over('shared', 'span')],
  ["Shared open and close ÷ the JDK's", 0.25, NATIVE, /^arena\/shared/, overJdk('memseg', 'segment')],
  ['The same, while another thread is busy', 0.25, NATIVE, /^arena\/shared/, overJdk('two-threads', 'two-threads')],
  ['Image conversion on two cores ÷ on one', 1 / 1.7, ['gcc'], /^threads/, over('two-cores', 'one-core')],
  ['JS borrowed view ÷ raw typed array', 1.15, JS, /^span/, over('span', 'raw')],
  ['JS checked get and set ÷ raw, Node 20', 4, nodesFrom(20, 23), /^access/, over('memseg', 'raw')],
  ['JS checked get and set ÷ raw, from Node 24', 7, nodesFrom(24, Infinity), /^access/, over('memseg', 'raw')],
  ['JS checked get and set, resizable memory ÷ plain', 2, ['chromium'], /^access\/resizable/, overPlainMemory],
  ['JS arena with 100 ÷ calloc and free', 0.6, JS, /^arena\/confined/, over('memseg', 'calloc'), exactly(100)],
  ['Compiled calls ÷ hand-written glue, geometric mean', 1.15, ENGINES, /^calls/, meanOverGlue('compiled')],
  ['Compiled calls, worst shape but callbacks and scopes', 1.6, ENGINES, /^calls\/(?!callback|scope)/, over('compiled', 'glue')],
  ['A compiled callback ÷ hand-written glue', 2, ENGINES, /^calls\/callback/, over('compiled', 'glue')],
  ['Compiled calls, worst of all shapes', 3, ENGINES, /^calls/, over('compiled', 'glue')],
  ['Interpreted calls ÷ hand-written glue, geometric mean', 2.5, ENGINES, /^calls/, meanOverGlue('interpreted')],
  ['Interpreted calls, worst of all shapes', 8, ENGINES, /^calls/, over('interpreted', 'glue')],
  ['Bound call up to 1 KiB ÷ hand-written glue', 1, JS, /^bind\/in(-out)?$/, overGlue, upTo(KiB)],
  ['The same, with 20 other functions warm', 1.2, JS, /^bind\/in-out\/crowded/, overGlue],
  ["Bound call ÷ Emscripten's ccall", 1 / 1.5, JS, /^bind\/ccall/, over('memseg', 'ccall')],
  ['Bound call of 1 MiB ÷ glue that zeroes', 1.1, JS, /^bind\/in-out$/, over('memseg', 'glue-zeroing'), exactly(MiB)],
  ['Native segment argument − bare call, in ns', 10, JS, /^bind\/native/, extraTime],
  ['Handle argument − bare call, in ns', 10, ENGINES, /^handles\/call/, extraTime],
  ['Making and closing a handle ÷ the bare pair', 3, ENGINES, /^handles\/open-close/, over('memseg', 'bare')],
  ['An array of eight strings ÷ hand-written glue', 1.3, ENGINES, /^bind\/strings/, overGlue],
];

function judgeOn(platform, [, limit, , pattern, figure, sizes = () => true], results) {
  const rows = results.filter(
    (r) => r.platform === platform && pattern.test(r.name) && sizes(r.size),
  );
  const figures = rows
    .map((row) => ({ platform, row: (figure.label ?? label)(row), figure: figure(row, results) }))
    .filter((entry) => Number.isFinite(entry.figure))
    .sort((a, b) => b.figure - a.figure);
  return figures.slice(0, 1).map((entry) => ({ ...entry, met: entry.figure <= limit }));
}

const verdictOf = (figures) =>
  figures.length ? (figures.every(({ met }) => met) ? 'met' : 'missed') : 'not measured';

/** Gives `{ work, limit, verdict, figures: [{ platform, row, figure, met }] }` for each target. */
export function judge({ results, platforms, coreBytes }) {
  const size = { platform: 'wasm', figure: coreBytes / 1000, met: coreBytes <= 32_000 };
  return [
    ...targets.map((target) => {
      const [work, limit, on] = target;
      const names = Array.isArray(on) ? on : on(platforms);
      return { work, limit, figures: names.flatMap((name) => judgeOn(name, target, results)) };
    }),
    { work: 'The core .wasm, in kB', limit: 32, figures: [size] },
  ].map((target) => ({ ...target, verdict: verdictOf(target.figures) }));
}
