// Runs the jobs, and gives the record that --json saves and that every report is made from.
import { statSync } from 'node:fs';
import { availableParallelism, cpus, machine, type } from 'node:os';
import { join } from 'node:path';
import { peakBytes, startSession } from '../../cli/bench/child-session.js';
import { efforts, measure } from '../../cli/bench/measure.js';
import { clearProgress, showProgress } from '../../cli/bench/progress.js';
import { measureSweep } from '../../cli/bench/readings.js';
import { Failure, root } from '../../tools/lib/index.js';
import { label } from './format.js';
import { measureImage } from './image.js';
import { preparePlatform } from './platforms.js';
import { groupBy, isSweep, sweepResults } from './sweep.js';

/** Peers that are variants of a row, with a row that has them if they are installed. */
const variantPeers = [
  ['mimalloc', 'arena/confined', ['gcc', 'clang']],
  ['apr', 'arena/confined', ['gcc', 'clang']],
  ['ccall', 'bind/ccall', ['node', 'node26']],
  ['two-cores', 'threads/image', ['gcc']],
];
const peerNames = { apr: 'APR', ccall: 'Emscripten', 'two-cores': 'LittleCMS' };

function absentPeers(job, variants) {
  return variantPeers
    .filter(([peer, row, on]) => row === job.name && on.includes(job.platform) && !variants?.[peer])
    .map(([peer]) => peerNames[peer] ?? peer);
}

/** Compiled code needs no warming up. */
function effortOn(platform, quick) {
  const effort = quick ? efforts.quick : efforts.full;
  return { ...effort, warmUp: effort.warmUp * (platform.warming ?? 0) };
}

/** `jobs` are the sizes of one sweep of copy against view. */
async function runSweep(platform, jobs, { quick, progress }) {
  const [{ workload, platform: name }] = jobs;
  const start = () => startSession(platform.command);
  const { warmUp } = effortOn(platform, quick);
  const points = await measureSweep(start, {
    workload,
    sizes: jobs.map(({ size }) => size),
    effort: { warmUp },
    onReading: (size, pass) => progress({ ...jobs[0], size }, { isRepeat: pass > 0 }),
  });
  const job = { workload, size: points.at(-1).size };
  const peaks = { copy: await peakBytes(start(), job, 0), view: await peakBytes(start(), job, 1) };
  return sweepResults({ platform: name, name: workload }, points, peaks);
}

/** Gives each job with its result, which has no `variants` if the job cannot run. */
async function* runJobs(platform, jobs, { quick, progress }) {
  const effort = effortOn(platform, quick);
  let session;
  try {
    for (const group of groupBy(jobs, (job) => (isSweep(job) ? job.name : job))) {
      const [job] = group;
      if (isSweep(job)) {
        for (const result of await runSweep(platform, group, { quick, progress })) {
          yield [job, result];
        }
        continue;
      }
      progress(job);
      if (!session || platform.isolated) {
        await session?.end();
        session = startSession(platform.command);
      }
      const rounds = job.name.endsWith('/small') ? Math.min(effort.rounds, 15) : effort.rounds;
      const variants =
        job.name === 'threads/image'
          ? await measureImage(platform.image)
          : await measure(session, job, { ...effort, rounds });
      yield [job, { platform: job.platform, name: job.name, size: job.size, variants }];
    }
  } catch (error) {
    throw new Failure(`${jobs[0].platform}: ${error.message}`);
  } finally {
    await session?.end();
  }
}

/** A log gets a line for each group of rows, and a terminal one line that changes. */
function progressLine(total) {
  let done = 0;
  let shown = '';
  return (job, { isRepeat = false } = {}) => {
    if (!isRepeat) done++;
    const line = `[${done}/${total}] ${job.platform} ${label(job)}${isRepeat ? ', again' : ''}`;
    const group = `${job.platform} ${job.name.split('/')[0]}`;
    if (process.stderr.isTTY || group !== shown) showProgress(line);
    shown = group;
  };
}

export async function collect(jobs, { quick, command }) {
  const record = {
    format: 1,
    command,
    date: new Date().toISOString().slice(0, 10),
    hardware: `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${type()} ${machine()}`,
    coreBytes: statSync(join(root, 'host-js/dist/memseg.wasm')).size,
    platforms: {},
    absent: [],
    results: [],
  };
  // All building comes first, so that none of it runs beside a measurement.
  const ready = new Map();
  for (const name of new Set(jobs.map((job) => job.platform))) {
    console.error(`Preparing ${name}`);
    const platform = await preparePlatform(name, { jobs });
    if (platform) ready.set(name, platform);
    else record.absent.push(name);
  }
  const progress = progressLine(jobs.filter((job) => ready.has(job.platform)).length);
  for (const [name, platform] of ready) {
    record.platforms[name] = { version: platform.version, codeSizes: platform.codeSizes };
    const own = jobs.filter((job) => job.platform === name);
    for await (const [job, result] of runJobs(platform, own, { quick, progress })) {
      if (result.variants) record.results.push(result);
      record.absent = [...new Set([...record.absent, ...absentPeers(job, result.variants)])];
    }
  }
  clearProgress();
  return record;
}
