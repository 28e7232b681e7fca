// Overflows of each engine's own stack. tests/node/overflow.test.js runs them on code that is cold.
import { test } from '../support/index.js';
import { cases, overflow } from '../support/overflows.js';

for (const each of cases) test(each.name, () => overflow(each));
