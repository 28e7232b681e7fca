import { load } from 'memseg';
import { job } from './job.js';

globalThis.result = load().then(job);
