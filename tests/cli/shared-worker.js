// Fills a shared segment through a generated module: see checkShared.
import { parentPort, workerData } from 'node:worker_threads';
import { joinRuntime, receive } from 'memseg';

const [url, runtime, segment] = workerData;
const rt = await joinRuntime(runtime);
(await (await import(url)).default(rt)).fill(receive(rt, segment), 7);
parentPort.postMessage(0);
