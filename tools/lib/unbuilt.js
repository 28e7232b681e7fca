// With `node --import` of this file, the package's entry points are the sources and not the built files.
import { register } from 'node:module';

const SOURCES = {
  memseg: 'node/index.js',
  'memseg/c': 'c.js',
  'memseg/generated/1': 'node/generated-1.js',
  'memseg/generated/2': 'node/generated-2.js',
};

const urlOf = (name) => new URL(`../../host-js/src/${SOURCES[name]}`, import.meta.url).href;

export const resolve = (name, context, next) =>
  next(Object.hasOwn(SOURCES, name) ? urlOf(name) : name, context);

// Node loads the hook above a second time, in a thread of its own.
if (!import.meta.url.endsWith('?hook')) register(`${import.meta.url}?hook`);
