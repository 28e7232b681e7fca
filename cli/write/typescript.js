// The generated .d.ts, with C's names and comments.

import { sourceOf } from '../plan/declared.js';
import { banner, exporting } from './javascript.js';
import { TypeNames } from './type-names.js';

/** @import { Plan } from '../plan/module.js' */
/** @import { Name } from '../plan/names.js' */

/**
 * A comment that nothing in the text can end, and in which no tag hides the declaration.
 * @type {(doc: string, indent?: string) => string}
 */
function comment(doc, indent = '') {
  const lines = doc
    .replaceAll('*/', '*\\/')
    .replace(/@(?=internal|ts-)/g, '\\@')
    .split(/[\n\u2028\u2029]/);
  if (lines.length === 1) return doc && `${indent}/** ${lines[0]} */\n`;
  return `${indent}/**\n${lines.map((line) => `${`${indent} * ${line}`.trimEnd()}\n`).join('')}${indent} */\n`;
}

/** @param {unknown} value */
function literalType(value) {
  if (value instanceof Uint8Array) return 'Uint8Array';
  return typeof value === 'number' && !Number.isFinite(value) ? 'number' : sourceOf(value);
}

/**
 * A value and a type of the same name, either of which may be missing.
 * @type {(name: Name, doc: string, value: string | undefined, type?: string) => string}
 */
function declaration({ local, exported }, doc, value, type) {
  const start = local === exported ? 'export ' : '';
  const lines = [
    value && `${comment(doc)}${start}declare const ${local}: ${value};`,
    type && `${comment(doc)}${start}type ${local} = ${type};`,
  ];
  return [...lines, !start && `export { ${local} as ${exported} };`].filter(Boolean).join('\n');
}

/** @type {(plan: Plan, target: import('./opening.js').Target) => string} */
export function writeTypeScript(plan, target) {
  const { constants, enums, catalog, callbacks, functions, checks, names } = plan;
  const types = new TypeNames(catalog);
  const [bindings, options] = [names.export('Bindings'), names.export('Options')];
  const base = target.start === 'attach' ? 'memseg.RuntimeOptions' : 'memseg.LoadOptions';
  const checkList = [...checks].map(
    (name) => `${name}(result: any, call: memseg.CheckedCall): void`,
  );
  const source = target.wasm ? 'Parameters<typeof memseg.load>[0] | memseg.Runtime' : 'object';
  const atHand = target.wasm
    ? `ArrayBuffer | ArrayBufferView | WebAssembly.Module | memseg.Runtime${target.inlined ? ' | undefined' : ''}`
    : 'object';
  const isNeeded = checks.size > 0;
  const parts = [
    `${banner(target)}\nimport type * as memseg from 'memseg';`,
    constants.map(({ name, doc, value }) => declaration(name, doc, literalType(value))).join('\n'),
    ...enums.map(({ name, doc, values }) => {
      const rows = values.map(([key, value]) => `  readonly ${key}: ${literalType(value)};\n`);
      return declaration(
        name,
        doc,
        `{\n${rows.join('')}}`,
        typeof values[0]?.[1] === 'bigint' ? 'bigint' : 'number',
      );
    }),
    ...[...catalog.handles.values()].map(({ name, doc, type, struct }) => {
      const parameters = `<${sourceOf(type)}${struct ? `, typeof ${struct().name.local}` : ''}>`;
      return declaration(name, doc, `memseg.HandleType${parameters}`, `memseg.Handle${parameters}`);
    }),
    ...catalog.structs.map(({ name, doc, type, members, isPartial }) => {
      const rows = members.map(
        (it) =>
          `  ${it.name}: ${it.element ? types.leaf(it.declared.value, it.element) : types.layout(it.declared.value)};\n`,
      );
      const layout = `memseg.Layout<'${type.kind}', {\n${rows.join('')}}>`;
      return declaration(
        name,
        doc,
        isPartial ? `memseg.PartialLayout<${layout}>` : layout,
        `memseg.ValueOf<typeof ${name.local}>`,
      );
    }),
    ...callbacks.map(({ name, doc, declared }) =>
      declaration(name, doc, undefined, types.handler(declared.value)),
    ),
    exporting(
      bindings,
      'interface',
      ` {\n${functions.map((it) => `${comment(it.doc, '  ')}  ${types.property(it)}\n`).join('')}}`,
    ).replace(/^\};$/m, '}'),
    exporting(
      options,
      'type',
      ` = ${base}${isNeeded ? ` & { checks: { ${checkList.join('; ')} } }` : ''}`,
    ),
    `/** ${target.wasm ? 'Starts a new instance of the module.' : 'Binds a running module: anything that `attach` takes, or a Runtime.'} */
export default function open(source${target.wasm && !isNeeded ? '?' : ''}: ${source}, options${isNeeded ? '' : '?'}: ${options.local}): Promise<${bindings.local}>;`,
    `/** As the default export, with no promise. */
export function openSync(source${target.inlined && !isNeeded ? '?' : ''}: ${atHand}, options${isNeeded ? '' : '?'}: ${options.local}): ${bindings.local};`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
