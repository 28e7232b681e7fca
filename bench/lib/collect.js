// Runs the jobs, and gives the record that --json saves and that every report is made from.
import { statSync } from 'node:fs';
import { availableParallelism, cpus, machine, type } from 'node:os';
import { join } from 'node:path';
import { peakBytes, startSession } from '../../cli/bench/child-session.js';
import { efforts, measure } from '../../cli/bench/measure.js';
import { Failure, root } from '../../tools/lib/index.js';
import { label } from './format.js';
import { measureImage } from './image.js';
import { preparePlatform } from './platforms.js';

/** Peers that are variants of a row, with a row that has them if they are installed. */
const variantPeers = [
  ['mimalloc', 'arena/confined', ['gcc', 'clang']],
  ['apr', 'arena/confined', ['gcc', 'clang']],
  ['ccall', 'bind/ccall', ['node', 'node24']],
  ['two-cores', 'threads/image', ['gcc']],
];
const peerNames = { apr: 'APR', ccall: 'Emscripten', 'two-cores': 'LittleCMS' };

function absentPeers(job, variants) {
  return variantPeers
    .filter(([peer, row, on]) => row === job.name && on.includes(job.platform) && !variants?.[peer])
    .map(([peer]) => peerNames[peer] ?? peer);
}

async function addPeaks(platform, job, variants) {
  for (const [index, variant] of Object.values(variants).entries()) {
    variant.peakBytes = await peakBytes(startSession(platform.command), job, index);
  }
}

const isSweep = (job) => job.name.startsWith('crossing/');

/** Compiled code needs no warming up, and a JIT little once a sweep is under way. */
function effortFor(job, previous, platform, quick) {
  const effort = quick ? efforts.quick : efforts.full;
  const underWay = isSweep(job) && previous?.name === job.name;
  const oneOfMany = isSweep(job) || job.name.endsWith('/small');
  return {
    ...effort,
    warmUp: effort.warmUp * (platform.warming ?? 0) * (underWay ? 0.5 : 1),
    rounds: oneOfMany ? Math.min(effort.rounds, 15) : effort.rounds,
  };
}

async function* runJobs(platform, jobs, { quick, progress }) {
  let session;
  try {
    for (const [i, job] of jobs.entries()) {
      const previous = jobs[i - 1];
      progress(`${job.platform} ${label(job)}`);
      if (!session || (platform.isolated && !(isSweep(job) && previous.name === job.name))) {
        await session?.end();
        session = startSession(platform.command);
      }
      const variants =
        job.name === 'threads/image'
          ? await measureImage(platform.image)
          : await measure(session, job, effortFor(job, previous, platform, quick));
      if (variants && isSweep(job) && jobs[i + 1]?.name !== job.name) {
        await addPeaks(platform, job, variants);
      }
      yield [job, variants];
    }
  } catch (error) {
    throw new Failure(`${jobs[0].platform}: ${error.message}`);
  } finally {
    await session?.end();
  }
}

function progressLine(total) {
  let done = 0;
  let shown = '';
  return (text) => {
    const line = `[${++done}/${total}] ${text}`;
    // A log gets a line for each group of rows, and a terminal one line that changes.
    const group = text.split('/')[0];
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < total ? line : ''}`);
    else if (group !== shown) console.error(line);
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
    for await (const [job, variants] of runJobs(platform, own, { quick, progress })) {
      if (variants)
        record.results.push({ platform: name, name: job.name, size: job.size, variants });
      record.absent = [...new Set([...record.absent, ...absentPeers(job, variants)])];
    }
  }
  return record;
}
