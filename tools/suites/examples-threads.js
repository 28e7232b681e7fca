// The examples of threads and of foreign memory. Each must print its known results.
import { join } from 'node:path';
import { build, capture, Failure, show } from '../lib/index.js';

async function expectOutput(command, args, lines) {
  const output = await capture(command, args, { timeout: 120_000 });
  show(output);
  const missing = lines.find((line) => !output.split('\n').includes(line));
  if (missing) throw new Failure(`the example did not print "${missing}"`);
}

const image = ['red is Lab 54, 81, 70', 'the three images are identical'];

export default [
  {
    name: 'examples-lcms-threads',
    all: true,
    needs: ['lcms2'],
    async run() {
      const folder = await build('native', 'lcms_threads');
      const program = join(folder, 'examples/lcms-threads/lcms_threads');
      await expectOutput(program, [], image);
      await expectOutput(program, ['7'], image);
    },
  },
  {
    name: 'examples-workers',
    all: true,
    run: () => expectOutput(process.execPath, ['examples/workers/main.js'], image),
  },
  {
    name: 'examples-opencl',
    all: true,
    needs: ['opencl'],
    async run() {
      const folder = await build('native', 'opencl_buffer');
      await expectOutput(
        join(folder, 'examples/opencl/opencl_buffer'),
        [],
        [
          'mappings while the arena is open: 1',
          'mappings after it has closed: 0',
          'a late write: closed',
          '50000 of 50000 squares are right',
        ],
      );
    },
  },
];
