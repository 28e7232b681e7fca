// Asking the compiler: a line of C for each question, whose answer is a variable in its LLVM output.

import { bytesOf, Types } from './types.js';

/** @import { Macro, Unit } from './unit.js' */
/** @import { Use } from './types.js' */

/** @typedef {number | bigint | boolean | string | Uint8Array} Value */
/** @typedef {{ use: Use, value?: Value }} Answer */
/** @typedef {(variable: string) => string} Probe */

const FLAGS = [
  '-S',
  '-emit-llvm',
  '-O0',
  '-g',
  '-fstandalone-debug',
  '-fno-eliminate-unused-debug-types',
  '-o',
  '-',
];
const QUICK_ERRORS = ['-ferror-limit=0', '-fno-caret-diagnostics', '-fno-spell-checking'];

/**
 * The probe for a constant expression. C++ would also take one that is worked out when the program starts.
 * @type {(unit: Unit, expression: string) => Probe}
 */
export const valueProbe = (unit, expression) => (variable) =>
  `__attribute__((used)) ${unit.isCpp ? 'constexpr' : 'const'} __typeof__((${expression})) ${variable} = ${expression};`;

/** The probe for a function's type, which is what the variable points to. @type {(name: string) => Probe} */
export const functionProbe = (name) => (variable) =>
  `__attribute__((used)) __typeof__(${name}) *${variable};`;

/**
 * The macros that no probe may use. One that is no whole expression would swallow the probes after it,
 * and one such as `__DATE__` would change from run to run.
 * @param {Map<string, Macro>} macros
 */
export function unfitMacros(macros) {
  const unfit = new Set([
    '__DATE__',
    '__TIME__',
    '__TIMESTAMP__',
    '__FILE__',
    '__BASE_FILE__',
    '__FILE_NAME__',
    '__LINE__',
    '__COUNTER__',
    '_Pragma',
  ]);
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const { name, body } of macros.values()) {
    const code = body.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/g, '');
    let depth = 0;
    for (const letter of code)
      if (depth >= 0) depth += Number('(['.includes(letter)) - Number(')]'.includes(letter));
    if (depth !== 0 || /[{};"']/.test(code)) unfit.add(name);
    for (const word of code.match(/[\w$]+/g) ?? [])
      users.get(word)?.push(name) ?? users.set(word, [name]);
  }
  for (const name of unfit) for (const user of users.get(name) ?? []) unfit.add(user);
  return unfit;
}

/** @type {(text: string, use: Use, initialisers: Map<string, string>) => Value | undefined} */
function constantOf(text, { type }, initialisers) {
  const { kind, layout = '', of } = type;
  if (kind === 'pointer') {
    const string = of?.type.size === 1 && /@(\.str[.\d]*)(, i\d+ 0, i\d+ 0\))?(,|$)/.exec(text);
    if (string && !/i\d+ [1-9]\d*\)/.test(text)) return textOf(initialisers.get(string[1]) ?? '');
    const address = /(?:^| )(?:null|inttoptr \(i\d+ (-?\d+) to)/.exec(text);
    return address && !text.includes('@')
      ? Number(BigInt.asUintN(32, BigInt(address[1] ?? 0)))
      : undefined;
  }
  if (kind === 'array') return of?.type.size === 1 ? textOf(text) : undefined;
  const literal = /^\w+ (-?\d+|0x[0-9A-F]{16}|-?[\d.]+e[-+]\d+),/.exec(text)?.[1];
  if (kind !== 'scalar' || literal === undefined) return undefined;
  if (layout === 'bool') return literal !== '0';
  if (layout[0] === 'f')
    return literal.startsWith('0x')
      ? Buffer.from(literal.slice(2), 'hex').readDoubleBE()
      : Number(literal);
  const integer = (layout[0] === 'u' ? BigInt.asUintN : BigInt.asIntN)(
    8 * type.size,
    BigInt(literal),
  );
  return type.size === 8 ? integer : Number(integer);
}

/**
 * A string literal as a string or, if it is not UTF-8, as its bytes.
 * @param {string} initialiser
 */
function textOf(initialiser) {
  const [, size, quoted] = /^\[(\d+) x i8\] (?:c("[^"]*")|zeroinitializer)/.exec(initialiser) ?? [];
  if (!size) return undefined;
  const bytes = (
    quoted ? Buffer.from(bytesOf(quoted), 'latin1') : Buffer.alloc(Number(size))
  ).subarray(0, -1);
  return Buffer.from(`${bytes}`).equals(bytes) ? `${bytes}` : Uint8Array.from(bytes);
}

/**
 * Compiles the probes, again and again without those that are errors. Such a one has no answer.
 * @param {Unit} unit
 * @param {string} preamble C to put first
 * @param {(Probe | string)[]} probes a string is a line that asks nothing
 * @returns {Promise<{ types: Types, answers: Map<Probe, Answer> }>}
 */
export async function ask(unit, preamble, probes) {
  const lines = probes.map((probe, index) =>
    typeof probe === 'string' ? probe : probe(`memseg_probe_${index}`),
  );
  for (;;) {
    const outcome = await unit.compile(
      `${preamble}\n#line 1 "memseg probes"\n${lines.join('\n')}\n`,
      [...FLAGS, ...QUICK_ERRORS],
    );
    const failed = [...outcome.messages.matchAll(/^memseg probes:(\d+):\d+: error/gm)].filter(
      ([, line]) => lines[Number(line) - 1],
    );
    for (const [, line] of failed) lines[Number(line) - 1] = '';
    if (failed.length > 0) continue;

    const output = unit.outputOf(outcome).toString('latin1');
    const types = new Types(output);
    const variables = output.matchAll(/^@(?:_ZL\d+)?([\w.]+) = [\w ]*?(?:constant|global) (.*)/gm);
    const initialisers = new Map([...variables].map(([, name, text]) => [name, text]));
    const answers = new Map();
    for (const [index, probe] of probes.entries()) {
      const use = types.ofVariable(`memseg_probe_${index}`);
      const text = initialisers.get(`memseg_probe_${index}`) ?? '';
      if (use) answers.set(probe, { use, value: constantOf(text, use, initialisers) });
    }
    return { types, answers };
  }
}
