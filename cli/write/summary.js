// Reports on the bound functions: in the final summary, in the .d.ts, and for --strict.

import { Failure } from '../failure.js';

/** @import { Plan } from '../plan/module.js' */
/** @import { Verdict } from '../plan/verdicts.js' */

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** @type {(name: string, raw: string[], assumptions: string[]) => string} */
function lineOf(name, raw, assumptions) {
  const pointers = raw.length > 0 ? [`${raw.join(', ')} ${raw.length > 1 ? 'are' : 'is'} raw`] : [];
  return `  ${name}: ${[...pointers, ...assumptions].join('; ')}`;
}

/**
 * The end of a function's comment in the .d.ts; nothing if the function is checked.
 * @param {Verdict} verdict
 */
export const caveatsOf = ({ raw, assumptions }) =>
  [
    raw.length > 0 && `Raw, and so not checked: ${raw.join(', ')}.`,
    assumptions.length > 0 && `Assumed: ${assumptions.join('; ')}.`,
  ]
    .filter(Boolean)
    .join('\n');

/** @param {Verdict[]} verdicts */
export function checkStrictly(verdicts) {
  const lines = verdicts
    .filter(({ isSettled }) => !isSettled)
    .map(({ entry, unmarked, assumptions }) => lineOf(entry.name, unmarked, assumptions));
  if (lines.length === 0) return;
  const advice = 'Give each pointer a note, which may be "raw", or skip the function.';
  throw new Failure(
    `--strict found ${counted(lines.length, 'function')} that cannot be checked. ${advice}\n${lines.join('\n')}`,
  );
}

/** @type {(plan: Plan, verdicts: Verdict[], script: string, starter: string | undefined) => string} */
export function summaryOf(
  { functions, variables, externs, constants, catalog, omitted },
  verdicts,
  script,
  starter,
) {
  const [checked, assumed, raw] = ['checked', 'assumed', 'raw'].map((level) =>
    verdicts.filter((it) => it.level === level),
  );
  /** @type {(title: string, group: Verdict[]) => string[]} */
  const listed = (title, group) =>
    group.length > 0
      ? [title, ...group.map((it) => lineOf(it.entry.name, it.raw, it.assumptions))]
      : [];
  const totals = [
    counted(functions.length, 'function'),
    ...(externs.length > 0 ? [counted(externs.length, 'extern')] : []),
    ...(variables.length > 0 ? [counted(variables.length, 'variable')] : []),
    counted(constants.length, 'constant'),
    counted(catalog.structs.length, 'layout'),
    counted(catalog.handles.size, 'handle'),
  ];
  // The counts come after the lists, which may be longer than the terminal.
  return [
    ...listed('Assumed:', assumed),
    ...listed('Raw:', raw),
    `${totals.join(', ')}.`,
    `${checked.length} checked, ${assumed.length} assumed, ${raw.length} raw.`,
    starter && `Notes can settle the rest: ${starter} has guesses.`,
    omitted.size > 0 &&
      `Not bound: ${counted(omitted.size, 'name')}, which ${script} lists with the reasons.`,
  ]
    .filter(Boolean)
    .join('\n');
}
