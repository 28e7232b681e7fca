// Finds the names in a unit that depend on the C library that it was read with. wasi-libc and
// Emscripten disagree on `struct tm`, `uint_fast16_t`, `O_CREAT`, the alignment of `long double`
// and much else. Only one of them may be installed, so a name counts as dependent unless it is
// known to be the same in both.

import { reaching } from '../reach.js';
import { withoutLiterals } from './macros.js';

/** @import { Comments } from './comments.js' */
/** @import { Definition } from './declarations.js' */
/** @import { Types } from './types.js' */
/** @import { Unit } from './unit.js' */

const WIDTH = '(8|16|32|64)';

/** The types and macros that are the same in both. tests/cli/libc.test.js compares them. */
export const PORTABLE = new RegExp(
  `^(${[
    `(__)?u?int(_least)?${WIDTH}_t|u_int${WIDTH}_t|u?int(ptr|max)_t|s?size_t|ptrdiff_t|wchar_t`,
    'char(16|32)_t|off(64)?_t|time_t|float_t|double_t|FILE|(__\\w+_)?va_list|atomic_(bool|u?(char|short|int|l?long))',
    `(U?INT((_LEAST)?${WIDTH}|PTR|MAX)?|S?SIZE|PTRDIFF|U?L?LONG|U?SHRT|[SU]?CHAR)_(MIN|MAX|C|BIT)`,
    `(FLT|DBL)_\\w+|M_\\w+|INFINITY|NAN|HUGE_VALF?|PRI[diouxX](32|64)|SEEK_(SET|CUR|END)|EOF|EXIT_\\w+`,
    '(__)?(BYTE_ORDER|(LITTLE|BIG)_ENDIAN)|NULL|true|false|bool|offsetof|align(as|of)|noreturn|static_assert',
  ].join('|')})$`,
);

/** The macros by which a header tells the two toolchains apart. */
const TELLING = /^(__wasi__|(__)?EMSCRIPTEN(__)?|__EMSCRIPTEN_\w+|(__)?unix(__)?)$/;

/** The names in some C. A tag keeps its keyword, since a parameter may be called `tm` too. @param {string} code */
const namesIn = (code) =>
  (withoutLiterals(code).match(/\b(struct|union|enum)\s+[\w$]+|[\w$]+/g) ?? []).map((name) =>
    name.replace(/\s+/, ' '),
  );

/** The C library's own names whose size or value may differ. @type {(unit: Unit, types: Types) => Set<string>} */
function unportableNames(unit, { typedefs, tagged }) {
  const isLibc = (/** @type {{ file?: string }} */ { file = '' }) => unit.libcFiles.has(file);
  const names = [
    // A name that starts with an underscore is a feature switch that is private to the C library.
    ...[...unit.macros.values()].filter((it) => isLibc(it) && it.body && it.name[0] !== '_'),
    ...typedefs.filter((it) => isLibc(it) && it.type.size > 0 && it.type.kind !== 'pointer'),
  ].map(({ name }) => name);
  const ofTags = tagged
    .filter(isLibc)
    .flatMap(({ kind, name, members, values = [] }) => [
      ...(members && name ? [`${kind} ${name}`] : []),
      ...values.map(([key]) => key),
    ]);
  return new Set([...names, ...ofTags].filter((name) => !PORTABLE.test(name)));
}

/**
 * For each line of a file, the macro that makes it differ between the toolchains. A line differs if
 * it is a directive of an `#if` on that macro, lies inside such an `#if` that has an `#else`, or
 * defines a macro that the file also defines elsewhere.
 * @type {(lines: string[], unportable: Set<string>) => (string | undefined)[]}
 */
function causesByLine(lines, unportable) {
  /** @type {(string | undefined)[]} */
  const causes = [];
  const defined = lines.map((line) => /^\s*#\s*define\s+([\w$]+)/.exec(line)?.[1]);
  const counts = new Map();
  for (const name of defined) if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  /** @type {{ start: number, cause?: string, hasElse?: boolean }[]} */
  const open = [];
  for (const [at, line] of lines.entries()) {
    const [, word, rest] = /^\s*#\s*(if|el|endif)(.*)/.exec(line) ?? [];
    if (word === 'if') open.push({ start: at });
    const group = word ? open.at(-1) : undefined;
    if (!group) continue;
    const used = namesIn(rest.replace(/\b(defined[\s(]+|(if)?n?def\s+)[\w$]+/g, ''));
    group.cause ??=
      namesIn(rest).find((it) => TELLING.test(it)) ?? used.find((it) => unportable.has(it));
    group.hasElse ||= word === 'el';
    if (word === 'endif') open.pop();
    if (word !== 'endif' || !group.cause) continue;
    for (let i = group.start; i <= at; i++) {
      const differs = defined[i] ? counts.get(defined[i]) > 1 : group.hasElse || i === at;
      if (differs) causes[i] = group.cause;
    }
  }
  return causes;
}

/**
 * @param {Unit} unit
 * @param {Types} types
 * @param {Definition[]} definitions
 * @param {(file: string) => Comments | undefined} commentsOf
 * @returns {Map<unknown, unknown>} for each name that depends on the C library, what it depends on
 */
export function libcCauses(unit, types, definitions, commentsOf) {
  const unportable = unportableNames(unit, types);
  const ends = new Set([...unportable, 'long double']);
  /** @type {Map<string, { lines: string[], causes: (string | undefined)[] }>} */
  const files = new Map();
  /** @param {string} file */
  const sourceOf = (file) => {
    const known = files.get(file);
    if (known) return known;
    const lines = commentsOf(file)?.code ?? [];
    const source = { lines, causes: causesByLine(lines, unportable) };
    files.set(file, source);
    return source;
  };
  /** @type {[unknown, unknown][]} */
  const edges = [];
  /** @type {(from: unknown, names: string[], causes: (string | undefined)[]) => void} */
  const depend = (from, names, causes) => {
    for (const cause of causes) if (cause) ends.add(cause);
    for (const name of [...names, ...causes]) edges.push([from, name]);
  };
  for (const { name, body, file, line } of unit.macros.values()) {
    // A macro that only marks a function as exported does not change any type or value.
    if (
      unit.libcFiles.has(file) ||
      /^($|__attribute__|__declspec|extern\b|EMSCRIPTEN_KEEPALIVE)/.test(body)
    )
      continue;
    depend(name, namesIn(body), [sourceOf(file).causes[line]]);
  }
  for (const definition of definitions) {
    const { names, text, isType, file, line, lastLine } = definition;
    const { lines, causes } = sourceOf(file);
    const written = namesIn(
      lines
        .slice(line, lastLine + 1)
        .filter((it) => !/^\s*#/.test(it))
        .join(' '),
    );
    const macros = written.filter((name) => unit.macros.has(name));
    const wide = isType && /\blong double\b/.test(text) ? ['long double'] : [];
    depend(definition, [...namesIn(text), ...macros, ...wide], causes.slice(line, lastLine + 1));
    for (const name of names) edges.push([name, definition]);
  }
  return reaching(/** @type {Set<unknown>} */ (ends), edges);
}
