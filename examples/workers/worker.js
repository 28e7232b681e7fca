// Converts each part that main.js posts, with this worker's own instance of LittleCMS.
import { parentPort, workerData } from 'node:worker_threads';
import { cmsFLAGS_NOCACHE, instantiate, TYPE_Lab_8, TYPE_RGB_8 } from 'lcms-wasm';
import { attach, joinRuntime, leaveRuntime, receive } from 'memseg';
import * as c from 'memseg/c';

/** LittleCMS has a memory of its own, which the pixels pass through this many bytes at a time. */
const STRIPE = 3 * 16384;

const lcms = await instantiate();
const srgb = lcms._cmsCreate_sRGBProfile();
const lab = lcms._cmsCreateLab4Profile(0);
const transform = lcms._cmsCreateTransform(srgb, TYPE_RGB_8, lab, TYPE_Lab_8, 0, cmsFLAGS_NOCACHE);
const parameters = [c.pointer, c.in(c.u8), c.out(c.u8), c.u32];
const doTransform = attach(lcms).bind('cmsDoTransform', parameters, c.void);

function convert(bytes) {
  for (let at = 0; at < bytes.length; at += STRIPE) {
    const stripe = bytes.subarray(at, at + STRIPE);
    doTransform(transform, stripe, stripe, stripe.length / 3);
  }
}

// The engine optimises Wasm while it runs. Left cold, the first image would be timed unfairly.
convert(new Uint8Array(32 * STRIPE));

const rt = await joinRuntime(workerData);
parentPort.on('message', (message) => {
  if (message === 'stop') {
    leaveRuntime(rt);
    parentPort.close();
  } else {
    receive(rt, message.part).borrow(Uint8Array, convert, { copy: message.copy });
    parentPort.postMessage('done');
  }
});
parentPort.postMessage('ready');
