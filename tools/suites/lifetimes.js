// Libraries that are built from source with no notes: a model of one, and two real ones.
import { isCurrent } from '../lib/dist.js';
import { Failure, nodeTest } from '../lib/index.js';

export default {
  name: 'cli-lifetimes',
  all: true,
  needs: ['wasi', 'binaryen'],
  run() {
    if (!isCurrent('js'))
      throw new Failure('the tests run host-js/dist: first `npm run dist -- js`');
    return nodeTest(['tests/cli/lifetimes.test.js', 'tests/cli/freeing-libraries.test.js']);
  },
};
