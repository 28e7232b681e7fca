// What the JavaScript workloads share.
export { digest, seeded, timeEach } from '../../cli/bench/workload.js';

export const COUNT = 1024;
