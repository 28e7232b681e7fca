// How `memseg bench` reaches its answer, on machines whose timings are made up.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conclude } from '../../cli/bench/conclusion.js';
import { measureSweep } from '../../cli/bench/readings.js';
import { sweep, sweepSizes } from '../../cli/bench/sweep.js';
import { table } from '../../cli/bench/table.js';
import { briefly, inWords } from '../../cli/bench/wording.js';

const [KiB, MiB] = [2 ** 10, 2 ** 20];

/** A reading in which a view saves that share of a call. */
const reading = (share, spread = 0.02, copy = 10_000) => ({
  copy: { median: copy, spread },
  view: { median: copy * (1 - share), spread },
});

const NOISY = reading(0.12, 1.5);

/** The same for a call whose time rises with its size. */
const readingAt = (size, share) => reading(share, 0.02, 2000 + size / 4);
const from4KiB = (size) => readingAt(size, size >= 4 * KiB ? 0.5 : 0);

async function run(read, sizes = sweepSizes) {
  const points = await sweep(sizes, async (size, pass) => read(size, pass));
  const conclusion = conclude(points);
  return {
    conclusion,
    sentence: inWords(conclusion, points),
    table: table(points),
    readings: (size) => points.find((point) => point.size === size)?.readings.length,
  };
}

/** A machine that always gives one letter's reading at each size: view, copy, on the edge, or noisy. */
const pattern = (letters) => (size) => {
  const share = { V: 0.5, c: 0, v: 0.13 }[letters[sweepSizes.indexOf(size)]];
  return share === undefined ? NOISY : readingAt(size, share);
};

const QUIET = 'use a view from 4 KiB to 64 MiB: it saves 50% at 4 KiB and 50% at 64 MiB.';

test('on a quiet machine only the sizes that the answer lies between, or quotes, are read again', async () => {
  const { sentence, readings } = await run(from4KiB);
  assert.equal(sentence, QUIET);
  assert.deepEqual(sweepSizes.map(readings), [1, 1, 1, 3, 3, 1, 1, 1, 1, 1, 1, 3]);
});

test('a view that saves half of a call, but under 100 ns, does not pay', async () => {
  const { sentence } = await run(() => reading(0.5, 0.02, 150));
  assert.equal(sentence, 'copy: up to 64 MiB, a view saves too little to matter.');
});

test('one wrong reading at any size is outvoted, however steady it looked', async () => {
  for (const bad of sweepSizes) {
    const wrong = readingAt(bad, bad >= 4 * KiB ? -1 : 0.8);
    const { sentence } = await run((size, pass) =>
      size === bad && !pass ? wrong : from4KiB(size),
    );
    assert.equal(sentence, QUIET, `at ${bad}`);
  }
});

test('two wrong readings at the largest size are outvoted too', async () => {
  const found = await run((size, pass) =>
    size === 64 * MiB && pass < 2 ? readingAt(size, 0) : from4KiB(size),
  );
  assert.equal(found.sentence, QUIET);
  assert.equal(found.readings(64 * MiB), 5);
});

test('a size with a wide spread is read again until it is sure', async () => {
  const found = await run((size, pass) => (size === MiB && pass < 2 ? NOISY : from4KiB(size)));
  assert.equal(found.sentence, QUIET);
  assert.equal(found.readings(MiB), 5);
});

test('readings that are each steady but contradict each other leave a size unsure', async () => {
  const shares = [-0.9, 0.6, 0.1, 0.5, -0.5, 0.7, -1.2];
  const found = await run((size, pass) =>
    size === MiB ? reading(shares[pass], 0) : from4KiB(size),
  );
  assert.equal(found.sentence, QUIET.replace(/\.$/, ' (1 MiB: too noisy to tell).'));
  assert.match(found.table, /^ +1 MiB +too noisy +\? +\? +\? +7$/m);
});

test('a saving that lies on the threshold, and is well measured, is not called noise', async () => {
  const { conclusion } = await run((size) => reading(size < MiB ? 0.099 : 0.101));
  assert.deepEqual([conclusion.from, conclusion.unsure], [MiB, []]);
});

test('one reading cannot set the saving that the answer quotes for the largest size', async () => {
  const found = await run((size, pass) =>
    size === 64 * MiB && !pass ? reading(0.8) : from4KiB(size),
  );
  assert.equal(found.sentence, QUIET);
});

test('a saving that is known only roughly is quoted with its uncertainty', async () => {
  const found = await run((size) => (size === 64 * MiB ? reading(0.5, 0.4) : from4KiB(size)));
  assert.match(found.sentence, /saves 50% at 4 KiB and 50% ±12% at 64 MiB\.$/);
});

test('a size whose readings cost seconds is read again only if it must be, and twice', async () => {
  const atLargest = (share, spread) =>
    run((size) => (size === 64 * MiB ? reading(share, spread, 200e6) : reading(0)));
  assert.equal((await atLargest(0.09, 0.03)).readings(64 * MiB), 1);
  const noisy = await atLargest(0.09, 1.5);
  assert.equal(noisy.readings(64 * MiB), 3);
  assert.match(noisy.sentence, /^copy: up to 16 MiB.*\(64 MiB: too noisy to tell\)/);
});

test('each pass of a sweep has a session of its own, which ends even if it fails', async () => {
  const sessions = [];
  const sweepWith = (time) => {
    const start = () => {
      const session = {
        sizes: [],
        open(_, size) {
          session.sizes.push(size);
          return { operations: 1, variants: ['copy', 'view'] };
        },
        check: () => '',
        time: (steps) => steps.map(([way, turns]) => time(way, session.sizes.at(-1)) * turns),
        end: () => session.sizes.push('end'),
      };
      sessions.push(session);
      return session;
    };
    const plan = { workload: 'made up', sizes: [16, 64, 256], effort: {}, onReading() {} };
    return measureSweep(start, plan);
  };
  await sweepWith((way, size) => (way && size === 256 ? 5000 : 10_000));
  await assert.rejects(
    sweepWith(() => assert.fail('a crash')),
    /a crash/,
  );
  assert.deepEqual(
    sessions.map(({ sizes }) => sizes.join(' ')),
    ['16 64 256 end', '64 256 end', '64 256 end', '16 end'],
  );
});

const TOO_NOISY = /^this run was too noisy to answer/;

const sentences = {
  cccccccccccV: /^copy: up to 64 MiB, .*, except that it saved 50% at 64 MiB\.$/,
  ccccvvvcvvvv: /^use a view from 4 KiB to 64 MiB: .*, though it saved 0% at 256 KiB\.$/,
  ccccvvvvcccc: /^use a view only from 4 KiB to 256 KiB: /,
  'ccccV?VVVVVV': /^use a view from 4 KiB to 64 MiB: .*\(16 KiB: too noisy to tell\)\.$/,
  // No answer reaches past the last size that is sure.
  'ccccVVVVVVV?': /^use a view from 4 KiB to 16 MiB: .*\(64 MiB: too noisy to tell\)\.$/,
  'cccccccccc??': /^copy: up to 4 MiB, .*\(16 MiB and 64 MiB: too noisy to tell\)\.$/,
  // A copy's cost rises with its size, so a large saving cannot vanish at a larger size.
  ccccVVVVVVVc: /^use a view from 4 KiB to 4 MiB: .*\(16 MiB and 64 MiB: too noisy/,
  ccccVVVcVVVV: TOO_NOISY,
  ccccccVccccc: TOO_NOISY,
  ccccVVVVcccc: TOO_NOISY,
  // Noise that could move the answer leaves none.
  'ccc?VVVVVVVV': TOO_NOISY,
  'cccccccccc?V': TOO_NOISY,
  'cc?VVV?V?': TOO_NOISY,
  'cccVc?V??': TOO_NOISY,
  'cc?vvv?v?': TOO_NOISY,
  'cccvc?v??': TOO_NOISY,
  'cccc???VVVVV': /^this run was too noisy to answer, with 3 of 12 sizes in doubt/,
  'cccc???ccccc': TOO_NOISY,
  'ccccVVV?????': TOO_NOISY,
  '????????????': /^this run was too noisy to answer, with 12 of 12/,
};

for (const [letters, expected] of Object.entries(sentences)) {
  test(`sizes that stay ${letters} give ${expected}`, async () => {
    const { sentence } = await run(pattern(letters), sweepSizes.slice(0, letters.length));
    assert.match(sentence, expected);
  });
}

test('no figure claims that a view saves all of a call, or is mostly noise', () => {
  for (const share of [-6.32, -1, 0.78, 0.97, 0.999])
    for (const spread of [0, 0.1, 0.34, 0.5, 4]) {
      const cells = table([{ size: 16, readings: [reading(share, spread)] }]);
      const [, saving, doubt] = cells.match(/(-?\d+)% ±(\d+)%/)?.map(Number) ?? [];
      assert.equal(saving === undefined, spread >= 0.5, cells);
      assert.ok(!(saving + doubt > 100), cells);
    }
});

test('every mixture of verdicts gives a whole sentence', () => {
  const sizes = sweepSizes.slice(0, 6);
  for (let code = 0; code < 3 ** sizes.length; code++) {
    const letters = [...code.toString(3).padStart(sizes.length, '0')].map((digit) => 'cV?'[digit]);
    const points = sizes.map((size) => ({ size, readings: [pattern(letters)(size)] }));
    const sentence = inWords(conclude(points), points);
    assert.match(
      sentence,
      /^(use a view (only )?from|copy:|this run was too noisy) .*\.$/,
      `${letters}`,
    );
    assert.doesNotMatch(sentence, /NaN|undefined| at (\d+ \w+) and \d+% at \1\b/, `${letters}`);
  }
});

test('the sweep ends at the first size whose call takes over 100 ms', async () => {
  const { sentence, readings } = await run((size) => reading(0, 0.02, size * 1000));
  assert.match(sentence, /^copy: up to 256 KiB/);
  assert.equal(readings(MiB), undefined);
});

test('a size that a function cannot have is left out', async () => {
  const { sentence, readings } = await run((size) => (size < KiB ? undefined : from4KiB(size)));
  assert.deepEqual([sentence, readings(256), readings(KiB)], [QUIET, undefined, 3]);
});

test('the sweep goes on past a size that was interrupted only once', async () => {
  const interrupted = { ...reading(0.78), isInterrupted: true };
  const found = await run((size, pass) => (size === MiB && !pass ? interrupted : from4KiB(size)));
  assert.equal(found.sentence, QUIET);
});

/** Nanoseconds by copy and by view. A view truly pays from 4 KiB for light work, and never for heavy. */
const WORKS = {
  light: (size) => [100 + size * 0.08, 100 + size * 0.03],
  heavy: (size) => [100 + size * 1.04, 100 + size],
};

/**
 * The answer of the real method on a machine that runs it for `slice` milliseconds at a time, and then
 * `others` programs for about as long each. `jitter` is how much slower any sample may be.
 */
async function answerOn(work, { slice, others, jitter = 0.03, seed = 1 }) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  let [costs, left] = [[], 0];
  function timeOne([way, turns]) {
    const needed = costs[way] * turns * (1 + jitter * random());
    let took = needed;
    for (left -= needed; left < 0; left += slice * 1e6)
      took += slice * 1e6 * others * (0.8 + random() / 2);
    return took;
  }
  const session = {
    open(_, size) {
      costs = WORKS[work](size);
      return { operations: 1, variants: ['copy', 'view'] };
    },
    check: () => '',
    time(steps) {
      left = slice * 1e6;
      return steps.map(timeOne);
    },
    end() {},
  };
  const plan = { workload: work, sizes: sweepSizes, effort: { warmUp: 8 }, onReading() {} };
  return briefly(conclude(await measureSweep(() => session, plan)));
}

test('an idle machine answers for every size', async () => {
  assert.equal(await answerOn('light', { slice: 3, others: 0 }), '4 KiB to 64 MiB');
  assert.equal(await answerOn('heavy', { slice: 3, others: 0 }), 'none to 64 MiB');
});

test('a busy machine gives the same answer, for the sizes whose calls it does not interrupt', async () => {
  for (const slice of [1.5, 3, 4, 4.3, 10])
    for (const others of [1, 5]) {
      const machine = { slice, others };
      assert.match(
        await answerOn('light', machine),
        /^4 KiB to (4|16) MiB$/,
        `${slice}, ${others}`,
      );
      assert.match(
        await answerOn('heavy', machine),
        /^none to (256 KiB|1 MiB)$/,
        `${slice}, ${others}`,
      );
    }
});

test('as the noise grows, answers are withheld, and only the wildest noise moves one by a size', async () => {
  let withheld = 0;
  for (const jitter of [0.5, 2, 4])
    for (let seed = 1; seed <= 6; seed++) {
      const machine = { slice: 3, others: 5, jitter, seed };
      const answers = [await answerOn('light', machine), await answerOn('heavy', machine)];
      const right = `^((${jitter < 4 ? 4 : '1|4|16'}) KiB to .*|too noisy),(none to .*|too noisy)$`;
      assert.match(`${answers}`, new RegExp(right), `${jitter}`);
      withheld += answers.filter((answer) => answer === 'too noisy').length;
    }
  assert.ok(withheld > 3 && withheld < 30, `${withheld}`);
});
