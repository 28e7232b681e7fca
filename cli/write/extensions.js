// Optional additions to a generated module's `open`: externs, variables and the check of the C
// library. Each wraps the function that opens the module.

import { indented, keyOf } from '../../host-js/src/bind/printer/text.js';
import { sourceOf } from '../plan/declared.js';
import { factoryOf, handlerParts, prototypeOf } from './functions.js';

/** @import { ExternEntry, FunctionEntry, Plan } from '../plan/module.js' */
/** @import { ModuleScope } from './scope.js' */

/** @type {(entry: ExternEntry | FunctionEntry, members: (string | false | undefined)[]) => string[]} */
const entryLines = (entry, members) => [
  `// ${prototypeOf(entry)}`,
  `${keyOf(entry.name)}: [`,
  ...indented(members.flatMap((member) => (member ? [`${member},`] : []))),
  '],',
];

/** @type {(entry: ExternEntry, scope: ModuleScope) => string[]} */
const externLines = (entry, scope) => entryLines(entry, handlerParts(entry, scope));

/** @type {(plan: Plan, entry: FunctionEntry, scope: ModuleScope) => string[]} */
const variableLines = (plan, entry, scope) =>
  entryLines(entry, [
    sourceOf(entry.symbol),
    factoryOf(plan, entry, scope),
    entry.from.access?.getter && sourceOf(entry.from.access.getter),
  ]);

/** @param {[name: string, cause: string][]} dependent */
function libcClause(dependent) {
  const [[name, cause]] = dependent;
  const others = dependent.length > 1 ? `, like ${dependent.length - 1} more,` : '';
  return `${name}${others} depends on ${cause}`;
}

/** @type {(plan: Plan, scope: ModuleScope) => { declarations: string[], through: (opener: string) => string }} */
export function extensionsOf(plan, scope) {
  const { externs, variables, libcUses } = plan;
  /** @type {string[]} */
  const declarations = [];
  /** The name of each wrapper, and its arguments after the opener. @type {string[][]} */
  const wrappers = [];
  /** @type {(wrapper: string, name: string, lines: string[]) => void} */
  const addTable = (wrapper, name, lines) => {
    if (lines.length === 0) return;
    declarations.push([`const ${name} = {`, ...indented(lines), '};'].join('\n'));
    wrappers.push([scope.use(wrapper), name]);
  };
  addTable(
    'withExterns',
    'externs',
    externs.flatMap((entry) => externLines(entry, scope)),
  );
  addTable(
    'withVariables',
    'variables',
    variables.flatMap((entry) => variableLines(plan, entry, scope)),
  );
  const dependent = libcUses?.ofExports(plan) ?? [];
  if (dependent.length > 0)
    wrappers.push([
      scope.use('withLibc'),
      sourceOf(libcUses?.libc),
      sourceOf(libcClause(dependent)),
    ]);
  return {
    declarations,
    through: (opener) =>
      wrappers.reduce(
        (inner, [name, ...rest]) => `${name}(${[inner, ...rest].join(', ')})`,
        opener,
      ),
  };
}
