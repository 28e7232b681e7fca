// A session over the JavaScript workloads, in Node or in a browser.
//
// A workload takes `{ rt, module, size, emscripten }`, and gives what cli/bench/workload.js describes,
// or nothing if it cannot run.
import { workloadSession } from '../../cli/bench/workload-session.js';
import { access } from './access.js';
import { arena } from './arena.js';
import { bind } from './bind.js';
import { bulk } from './bulk.js';
import { calls } from './calls.js';
import { crossing } from './crossing.js';
import { disturbances } from './disturb.js';
import { handles } from './handles.js';
import { span } from './span.js';
import { strings } from './strings.js';

const workloads = {
  ...span,
  ...access,
  ...bulk,
  ...arena,
  ...bind,
  ...calls,
  ...crossing,
  ...handles,
  ...strings,
};

export const jsSession = (module, emscripten) =>
  workloadSession(
    module,
    (rt, name, size) => workloads[name]({ rt, module, size, emscripten }),
    disturbances,
  );
