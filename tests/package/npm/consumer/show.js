import { job } from './job.js';

/** Puts the job's result, or why there is none, in an <output>. */
export async function show(loading) {
  const output = document.createElement('output');
  output.textContent = await loading.then(job).catch(String);
  document.body.append(output);
}
