// The generated .d.ts, with C's names and comments.

import { sourceOf } from '../plan/declared.js';
import { aliasLines, banner, exporting } from './javascript.js';
import { caveatsOf } from './summary.js';
import { TypeNames } from './type-names.js';

/** @import { Entry, Plan } from '../plan/module.js' */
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

/**
 * The type of part of a constant, widened so that it does not spell out the value.
 * @type {(value: unknown) => string}
 */
function widenedType(value) {
  if (value === null || typeof value !== 'object') return value === null ? 'null' : typeof value;
  if (ArrayBuffer.isView(value)) return value.constructor.name;
  if (Array.isArray(value))
    return `readonly (${[...new Set(value.map(widenedType))].join(' | ')})[]`;
  const members = Object.entries(value).map(([key, it]) => `readonly ${key}: ${widenedType(it)}`);
  return `{ ${members.join('; ')} }`;
}

/** @param {unknown} value */
function literalType(value) {
  const hasNone = typeof value === 'number' ? !Number.isFinite(value) : typeof value === 'object';
  return hasNone ? widenedType(value) : sourceOf(value);
}

/**
 * An enum's type is its values, unless they look like flags, which C combines.
 * @type {(name: Name, values: { value: unknown }[]) => string}
 */
function enumType({ exported }, values) {
  const all = [...new Set(values.map(({ value }) => value))];
  const positive = all
    .map((value) => BigInt(/** @type {number} */ (value)))
    .filter((it) => it > 0n);
  const bits = positive.filter((it) => (it & (it - 1n)) === 0n);
  const hasGaps = positive.some((it) => it > positive.length);
  const areFlags =
    /flag|mask/i.test(exported) ||
    (hasGaps && bits.length > 1 && 2 * bits.length >= positive.length);
  return areFlags || all.length === 0 ? typeof (all[0] ?? 0) : all.map(sourceOf).join(' | ');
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

/** @type {(plan: Plan, target: import('./opening.js').Target, verdicts: Map<Entry, import('../plan/verdicts.js').Verdict>) => string} */
export function writeTypeScript(plan, target, verdicts) {
  const { constants, enums, catalog, callbacks, functions, variables, externs, checks, names } =
    plan;
  const types = new TypeNames(plan);
  const [bindings, options] = [names.export('Bindings'), names.export('Options')];
  const base = target.start === 'attach' ? 'memseg.RuntimeOptions' : 'memseg.LoadOptions';
  const checkList = [...checks].map(
    (name) => `${name}(result: any, call: memseg.CheckedCall): void`,
  );
  const source = target.wasm ? 'Parameters<typeof memseg.load>[0] | memseg.Runtime' : 'object';
  const atHand = target.wasm
    ? `ArrayBuffer | ArrayBufferView | WebAssembly.Module | memseg.Runtime${target.inlined ? ' | undefined' : ''}`
    : 'object';
  /** @type {(entry: Entry, line: string) => string} */
  const member = (entry, line) => {
    const verdict = verdicts.get(entry);
    const doc = [entry.doc, verdict && caveatsOf(verdict)].filter(Boolean).join('\n\n');
    return `${comment(doc, '  ')}  ${line}\n`;
  };
  const properties = [
    ...functions.map((entry) => member(entry, types.property(entry))),
    ...variables.map((entry) => member(entry, types.variable(entry))),
  ];
  const supplied = externs.map((entry) => member(entry, `${entry.name}: ${types.extern(entry)};`));
  const needed = [
    checks.size > 0 && ` & { checks: { ${checkList.join('; ')} } }`,
    externs.length > 0 && ` & { externs: {\n${supplied.join('')}} }`,
  ].filter(Boolean);
  const isNeeded = needed.length > 0;
  const parts = [
    `${banner(target)}\nimport type * as memseg from 'memseg';`,
    constants
      .map(({ name, doc, value, type }) => {
        // The constant has only one member of each anonymous union, which the struct's type cannot
        // express.
        const layout = type.members && catalog.knownLayoutOf(type);
        const input = layout ? ` & memseg.InputOf<typeof ${layout.name.local}>` : '';
        return declaration(name, doc, literalType(value) + input);
      })
      .join('\n'),
    ...enums.map(({ name, doc, values }) => {
      const rows = values.map(
        (it) => `${comment(it.doc, '  ')}  readonly ${it.name}: ${literalType(it.value)};\n`,
      );
      return declaration(name, doc, `{\n${rows.join('')}}`, enumType(name, values));
    }),
    ...[...catalog.handles.values()].map(({ name, doc, type, struct, id }) => {
      if (id) {
        const declared = `memseg.IdType<${sourceOf(type)}, ${types.layout(id.value)}>`;
        return declaration(name, doc, declared, `memseg.ValueOf<${declared}>`);
      }
      const parameters = `<${sourceOf(type)}${struct ? `, typeof ${struct().name.local}` : ''}>`;
      return declaration(name, doc, `memseg.HandleType${parameters}`, `memseg.Handle${parameters}`);
    }),
    ...catalog.structs.map(({ name, doc, type, members, isPartial }) => {
      const rows = members.map(
        (it) => `${comment(it.doc, '  ')}  ${it.name}: ${types.member(it)};\n`,
      );
      const own = type.typedefs[0] ?? type.name;
      const brand = own && type.kind === 'struct' ? ` & { '~struct': ${sourceOf(own)} }` : '';
      const layout = `memseg.Layout<'${type.kind}', {\n${rows.join('')}}>${brand}`;
      return declaration(
        name,
        doc,
        isPartial ? `memseg.PartialLayout<${layout}>` : layout,
        `memseg.ValueOf<typeof ${name.local}>`,
      );
    }),
    aliasLines(plan),
    ...callbacks.map(({ name, doc, declared }) =>
      declaration(name, doc, undefined, types.handler(declared.value)),
    ),
    exporting(bindings, 'interface', ` {\n${properties.join('')}}`).replace(/^\};$/m, '}'),
    exporting(options, 'type', ` = ${base}${needed.join('')}`),
    `/** ${target.wasm ? 'Starts a new instance of the module.' : 'Binds a running module: anything that `attach` takes, or a Runtime.'} */
export default function open(source${target.wasm && !isNeeded ? '?' : ''}: ${source}, options${isNeeded ? '' : '?'}: ${options.local}): Promise<${bindings.local}>;`,
    `/** As the default export, with no promise. */
export function openSync(source${target.inlined && !isNeeded ? '?' : ''}: ${atHand}, options${isNeeded ? '' : '?'}: ${options.local}): ${bindings.local};`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
