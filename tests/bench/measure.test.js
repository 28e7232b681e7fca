// The method, against a session whose clock is made up. No test here depends on real speed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { efforts, measure, pacedMedians } from '../../cli/bench/measure.js';

function fakeSession({ digests = ['x', 'x'], cost = (variant) => [40, 100][variant] } = {}) {
  const schedules = [];
  return {
    schedules,
    open: () => ({ operations: 10, variants: ['peer', 'ours'] }),
    check: (variant) => digests[variant],
    time(schedule) {
      schedules.push(schedule);
      return schedule.map(([variant, turns], step) => cost(variant, step) * turns);
    },
  };
}

const job = { name: 'row', workload: 'row' };

test('a time is the median for one operation, whatever a few samples do', async () => {
  const cost = (variant, step) => [40, 100][variant] * (step % 9 === 8 ? 50 : 1);
  assert.deepEqual(await measure(fakeSession({ cost }), job, efforts.full), {
    peer: { median: 4, spread: 0 },
    ours: { median: 10, spread: 0 },
  });
});

test('variants take turns, and take turns at going first', async () => {
  const session = fakeSession();
  await measure(session, job, efforts.full);
  const order = session.schedules.at(-1).map(([variant]) => variant);
  assert.deepEqual(order.slice(0, 8), [0, 1, 1, 0, 1, 0, 0, 1]);
});

test('a variant with another result stops the run before anything is timed', async () => {
  const session = fakeSession({ digests: ['1', '2'] });
  await assert.rejects(measure(session, job, efforts.quick), /row: ours gave 2, but peer gave 1/);
  assert.deepEqual(session.schedules, []);
});

test('work that a compiler has deleted is an error, and not a record speed', async () => {
  const session = fakeSession({ cost: (variant) => [40, 0][variant] });
  await assert.rejects(measure(session, job, efforts.quick), /takes no time/);
});

test('a sustained run keeps a figure for each second', async () => {
  const result = await measure(
    fakeSession(),
    { ...job, seconds: 1, only: ['ours'] },
    efforts.quick,
  );
  assert.deepEqual(result, { ours: { median: 10, spread: 0, bySecond: [10] } });
});

test('a machine that changes pace in the middle of a round does not change a ratio', () => {
  const peer = [10, 10, 10, 20, 20];
  const twin = [10, 10, 20, 20, 20];
  const [first, second] = pacedMedians([peer, twin]);
  assert.equal(second / first, 1);
  assert.deepEqual(pacedMedians([peer, peer.map((time) => 3 * time)]), [10, 30]);
});
