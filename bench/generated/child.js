// A Node process for one measurement: `child.js calls` answers the requests of a child session, and
// `child.js opening WAY` prints the times of opening.js.
import { answerRequests } from '../../cli/bench/requests.js';
import { timeOpening } from './opening.js';
import { callSession } from './session.js';

const [job, way] = process.argv.slice(2);
if (job === 'calls') await answerRequests(callSession());
else console.log(JSON.stringify(await timeOpening(way)));
