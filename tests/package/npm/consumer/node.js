import { load } from 'memseg';
import { job } from './job.js';

console.log(job(await load()));
