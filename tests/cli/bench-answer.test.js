// How `memseg bench` reaches its answer, on machines whose timings are made up.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conclude } from '../../cli/bench/conclusion.js';
import { efforts, measure } from '../../cli/bench/measure.js';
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
const from4KiB = (size) => reading(size >= 4 * KiB ? 0.5 : 0);

async function run(read) {
  const points = await sweep(sweepSizes, async (size, pass) => read(size, pass));
  const conclusion = conclude(points);
  return {
    conclusion,
    sentence: inWords(conclusion, points),
    table: table(points),
    readings: (size) => points.find((point) => point.size === size)?.readings.length,
  };
}

/** A machine that always gives one letter's reading at each size: view, copy or noisy. */
const pattern = (letters) => (size) =>
  ({ V: reading(0.5), c: reading(0), '?': NOISY })[letters[sweepSizes.indexOf(size)]];

const QUIET = 'use a view from 4 KiB up: it saves 50% at 4 KiB and 50% at 64 MiB.';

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
    const wrong = reading(bad >= 4 * KiB ? -1 : 0.8, 0);
    const { sentence } = await run((size, pass) =>
      size === bad && !pass ? wrong : from4KiB(size),
    );
    assert.equal(sentence, QUIET, `at ${bad}`);
  }
});

test('two wrong readings at the largest size are outvoted too', async () => {
  const found = await run((size, pass) =>
    size === 64 * MiB && pass < 2 ? reading(0) : from4KiB(size),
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
  assert.match(found.table, /^ +1 MiB +too noisy .* 7$/m);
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
  assert.match(found.sentence, /saves 50% at 4 KiB and 50% ±8% at 64 MiB\.$/);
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

const sentences = {
  ccccVVVVVVVc: /^use a view from 4 KiB up: .* 50% at 16 MiB, though it saved 0% at 64 MiB\.$/,
  'ccccVVVVVVV?': /^use a view from 4 KiB up: .* 50% at 16 MiB \(64 MiB: too noisy to tell\)\.$/,
  cccccccccccV: /^copy: up to 64 MiB, .*, except that it saved 50% at 64 MiB\.$/,
  ccccVVVcVVVV: /^use a view from 4 KiB up: .*, though it saved 0% at 256 KiB\.$/,
  cVccVVVVVVVV: /^use a view from 4 KiB up: .*, though it saved 50% at 64 B\.$/,
  ccccVVVVcccc: /^use a view from 4 KiB to 256 KiB: /,
  'ccc?VVVVVVVV': /^use a view from 4 KiB up: .*\(1 KiB: too noisy to tell\)\.$/,
  'ccccV?VVVVVV': /^use a view from 4 KiB up: .*\(16 KiB: too noisy to tell\)\.$/,
  'cccccccccc??': /^copy: up to 4 MiB, .*\(16 MiB and 64 MiB: too noisy to tell\)\.$/,
  'cccccccccc?V': /^copy: .*saved 50% at 64 MiB \(16 MiB: too noisy to tell\)\.$/,
  'cccc???VVVVV': /^this run was too noisy to answer, with 3 of 12 sizes in doubt/,
  'cccc???ccccc': /^this run was too noisy to answer/,
  'ccccVVV?????': /^this run was too noisy to answer/,
  '????????????': /^this run was too noisy to answer, with 12 of 12/,
};

for (const [letters, expected] of Object.entries(sentences)) {
  test(`sizes that stay ${letters} give ${expected}`, async () => {
    assert.match((await run(pattern(letters))).sentence, expected);
  });
}

test('every mixture of verdicts gives a whole sentence', () => {
  const sizes = sweepSizes.slice(0, 7);
  for (let code = 0; code < 3 ** sizes.length; code++) {
    const letters = [...code.toString(3).padStart(sizes.length, '0')].map((digit) => 'cV?'[digit]);
    const points = sizes.map((size) => ({ size, readings: [pattern(letters)(size)] }));
    const sentence = inWords(conclude(points), points);
    assert.match(sentence, /^(use a view from|copy:|this run was too noisy) .*\.$/, `${letters}`);
    assert.doesNotMatch(sentence, /NaN|undefined| at (\d+ \w+) and \d+% at \1\b/, `${letters}`);
  }
});

test('the sweep ends at the first size whose call takes over 100 ms', async () => {
  const { sentence, readings } = await run((size) => reading(0, 0.02, size * 1000));
  assert.match(sentence, /^copy: up to 256 KiB/);
  assert.equal(readings(MiB), undefined);
});

/**
 * The answers of 200 runs through the real method, where a view truly pays from 4 KiB.
 * @param {number} jitter how far any one sample may be slowed, as a power of e
 * @param {number} badReadings the share of readings in which one way is steadily three times slower
 */
async function answersOn(jitter, badReadings) {
  let state = 1;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  function read(size) {
    const costs = [10_000, size >= 4 * KiB ? 7500 : 9900];
    if (random() < badReadings) costs[Number(random() < 0.5)] *= 3;
    const session = {
      open: () => ({ operations: 1, variants: ['copy', 'view'] }),
      check: () => '',
      time: (steps) =>
        steps.map(([way, turns]) => costs[way] * turns * Math.exp(jitter * random())),
    };
    return measure(session, { name: 'made up' }, { ...efforts.full, rounds: 15, warmUp: 0 });
  }
  const counts = { right: 0, refused: 0, near: 0, wrong: 0 };
  const kinds = { '4 KiB': 'right', 'too noisy': 'refused', '1 KiB': 'near', '16 KiB': 'near' };
  for (let i = 0; i < 200; i++) counts[kinds[briefly((await run(read)).conclusion)] ?? 'wrong']++;
  return counts;
}

test('on a busy machine nearly every answer is right', async () => {
  const counts = await answersOn(0.2, 0.05);
  assert.ok(counts.right >= 190 && counts.wrong <= 2, JSON.stringify(counts));
});

test('as the noise grows, answers are refused rather than wrong', async () => {
  for (const jitter of [0.5, 1, 2, 4]) {
    const counts = await answersOn(jitter, 0.1);
    assert.ok(counts.wrong <= 4, `${jitter}: ${JSON.stringify(counts)}`);
    if (jitter >= 2) assert.ok(counts.refused >= 190, `${jitter}: ${JSON.stringify(counts)}`);
  }
});

test('a program that interrupts at a steady beat does not make a view seem to pay', async () => {
  for (let period = 2; period <= 8; period++) {
    let phase = 0;
    const slowing = (step) => ((step + phase) % period < period / 2 ? 2.5 : 1);
    const session = {
      open: () => ({ operations: 1, variants: ['copy', 'view'] }),
      check: () => '',
      time: (steps) => steps.map(([, turns], step) => 1e6 * turns * slowing(step)),
    };
    // A beat that divides the four steps of two rounds can keep its phase from reading to reading.
    const drift = 4 % period ? 1 : 0;
    for (let start = 0; start < period; start++) {
      phase = start;
      const { conclusion } = await run(() => {
        phase += drift;
        return measure(session, { name: 'made up' }, { ...efforts.full, rounds: 15, warmUp: 0 });
      });
      assert.notEqual(conclusion.answer, 'view', `period ${period}, from phase ${start}`);
    }
  }
});
