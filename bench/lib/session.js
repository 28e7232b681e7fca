// A session (see measure.js) in another process, which answers each line with a line:
//
//   open NAME SIZE [AFTER]      OPERATIONS VARIANT...
//   check VARIANT               DIGEST
//   time VARIANT TURNS ...      NANOSECONDS...
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Failure } from '../../tools/lib/index.js';

export function startSession([command, ...args]) {
  const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ended = new Promise((done) => {
    child.on('error', (error) => done(error.message));
    child.on('close', (code, signal) => done(signal ?? `status ${code}`));
  });
  // A process that has died is reported by its missing answer.
  child.stdin.on('error', () => {});

  async function ask(...words) {
    child.stdin.write(`${words.join(' ')}\n`);
    const { done, value } = await answers.next();
    if (done) throw new Failure(`${command} ended (${await ended}) when asked to ${words[0]}`);
    return value.trim().split(' ');
  }

  return {
    async open(name, size, after = '') {
      const [operations, ...variants] = await ask('open', name, size, after);
      return { operations: Number(operations), variants };
    },
    check: async (variant) => (await ask('check', variant)).join(' '),
    time: async (schedule) => (await ask('time', ...schedule.flat())).map(Number),

    /** The process's resident bytes `now` and at their `peak`, where the system tells. */
    residentBytes() {
      const file = `/proc/${child.pid}/status`;
      if (!existsSync(file)) return undefined;
      const status = readFileSync(file, 'utf8');
      const bytesOf = (line) => status.match(line)[1] * 1024;
      return { now: bytesOf(/^VmRSS:\s*(\d+)/m), peak: bytesOf(/^VmHWM:\s*(\d+)/m) };
    },

    async end() {
      child.stdin.end();
      await ended;
    },
  };
}
