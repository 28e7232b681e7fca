// Overflows of each engine's own stack. tests/js/node/overflow.test.js runs them on code that is cold.
import { test } from '../support/index.js';
import { cases, isOverflow, overflow } from '../support/overflows.js';

/** The engine's stack is a large one here, so C's may run out first. */
const isEitherOverflow = (error) =>
  isOverflow(error) || /the C stack overflowed/.test(error.message);

for (const each of cases) test(each.name, () => overflow(each, isEitherOverflow));
