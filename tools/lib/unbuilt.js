// With `node --import` of this file, 'memseg' is the library's sources and not the built file.
import { register } from 'node:module';

const sources = new URL('../../host-js/src/node/index.js', import.meta.url).href;

export const resolve = (name, context, next) => next(name === 'memseg' ? sources : name, context);

// Node loads the hook above a second time, in a thread of its own.
if (!import.meta.url.endsWith('?hook')) register(`${import.meta.url}?hook`);
