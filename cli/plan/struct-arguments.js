// Sizes that read a member of a struct parameter, as in `frames * w->channels`.

import { flatten } from './members.js';
import { isInteger } from './texts.js';

/** @import { Use } from '../read/types.js' */
/** @import { Said } from './said.js' */
/** @import { Planner } from './signature.js' */

/** The struct that a type is, or points to. @param {Use | undefined} use */
const structOf = (use) => (use?.type.kind === 'pointer' ? use.type.of : use)?.type;

/**
 * The source code that reads a member of a parameter.
 * @type {(planner: Planner, said: Said, index: number, path: string[]) => string}
 */
export function memberSource(planner, said, index, path) {
  const { uses, names, saids, catalog, subject } = planner;
  const spelt = [names[index], ...path].join('.');
  const own = saids[index];
  if (subject.isCallback && own.sizes.length > 0)
    said.fail(`is sized by ${spelt}, so ${names[index]} must be one struct, with no size`);
  const isHidden =
    catalog.handleOf(uses[index])?.struct === undefined && catalog.handleKeyOf(uses[index]);
  if (isHidden || catalog.idOf(uses[index]) || own.mentions('raw', 'context') || own.item?.value)
    said.fail(`is sized by ${spelt}, but JavaScript cannot see the members of ${names[index]}`);
  /** @type {Use | undefined} */
  let use = uses[index];
  for (const name of path) {
    const struct = structOf(use);
    use = struct && flatten(struct).find((member) => member.name === name)?.use;
  }
  if (!isInteger(use)) said.fail(`is sized by ${spelt}, which is no integer member`);
  const struct = structOf(uses[index]);
  const isRecord = struct && struct !== uses[index].type && !catalog.handleKeyOf(uses[index]);
  const layout = isRecord ? `, ${catalog.layoutOf(struct).source}` : '';
  return `memberSize(${names[index]}, [${path.map((name) => `'${name}'`).join(', ')}]${layout})`;
}
