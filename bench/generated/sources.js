// The C that the benchmark builds.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../tools/lib/index.js';

export const sourcePath = (name) => join(root, 'bench/generated', name);
export const source = (name) => readFileSync(sourcePath(name), 'utf8');

export const readmeExample = () =>
  readFileSync(join(root, 'README.md'), 'utf8').match(/^```c file scale\.c\n([\s\S]*?)^```/m)[1];

/** The shapes of five.c as `[prototype, body]`. Each number gives another body, so none is merged. */
const SHAPES = [
  (n) => [`int add_${n}(int a, int b)`, `return a + b * ${n};`],
  (n) => [
    `/** @memseg inout values[count] */\nvoid scale_${n}(float *values, unsigned count, float by)`,
    `while (count--) values[count] *= by + ${n};`,
  ],
  (n) => [`unsigned text_size_${n}(const char *text)`, `return strlen(text) + ${n};`],
  (n) => [`const char *name_${n}(unsigned which)`, `return which ? "name ${n}" : "";`],
  (n) => [`vector sum_${n}(vector a, vector b)`, `return (vector){a.x + b.x, a.y + b.y, ${n}};`],
];

const functions = (count) => Array.from({ length: count }, (_, n) => SHAPES[n % SHAPES.length](n));

/** five.c, and more functions of its shapes up to `count`. */
export const moduleOf = (count) =>
  source('five.c') +
  functions(count - SHAPES.length)
    .map(([prototype, body]) => `${prototype} { ${body} }\n`)
    .join('');

export const headerOf = (count) =>
  `typedef struct { float x, y, z; } vector;\n${functions(count)
    .map(([prototype]) => `${prototype};\n`)
    .join('')}`;
