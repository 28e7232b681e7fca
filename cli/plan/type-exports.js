// Exports each type name in a header, or records the reason why it cannot be exported.

import { isGroup } from './catalog.js';
import { coreTypeOf } from './core-types.js';

/** @import { Reading } from '../read/header.js' */
/** @import { Use } from '../read/types.js' */
/** @import { Plan } from './module.js' */
/** @import { Name } from './names.js' */

/**
 * The export that stands for a type, if it has a layout or is a handle that something uses.
 * @type {(plan: Plan, name: string, use: Use) => Name | undefined}
 */
function exportFor({ catalog, enums }, name, use) {
  const { type } = use;
  if (coreTypeOf(type)) return undefined;
  if (type.values) return enums.find((it) => `${it.type.values}` === `${type.values}`)?.name;
  if (type.members) return catalog.layoutOf(type, name).name;
  /** @type {Use} */
  const pointer = { type: { ...type, kind: 'pointer', of: use }, isConst: false, aliases: [] };
  const key = catalog.handleKeyOf(isGroup(type) || type.kind === 'void' ? pointer : use);
  const target = type.kind === 'pointer' ? type.of?.type : undefined;
  // An unnamed struct uses the name of the typedef that points to it.
  const isUnnamed = target?.members && !target.name && target.typedefs.length === 0;
  return isUnnamed ? catalog.layoutOf(target, name).name : catalog.handles.get(key ?? '')?.name;
}

/**
 * @param {Plan} plan
 * @param {Reading[]} readings
 * @param {(name: string, add: () => void) => void} attempt lists a name that cannot be bound
 */
export function exportTypeNames(plan, readings, attempt) {
  const { names, omitted, typeAliases } = plan;
  for (const { typedefs, tagged, typeNames, typeMacros } of readings) {
    const macros = typeMacros.flatMap(([name, target]) => {
      const use = typedefs.find((it) => it.name === target);
      return use && name !== target ? [/** @type {[string, Use]} */ ([name, use])] : [];
    });
    // These were listed as macros that are not constants.
    for (const [name] of macros) omitted.delete(name);
    /** @type {[string, Use][]} */
    const all = [
      ...typedefs.flatMap((it) => (it.text ? [/** @type {[string, Use]} */ ([it.name, it])] : [])),
      ...tagged.flatMap((type) =>
        type.name
          ? [/** @type {[string, Use]} */ ([type.name, { type, isConst: false, aliases: [] }])]
          : [],
      ),
      ...macros,
    ];
    for (const [name, use] of all) {
      if (names.isExported(name) || omitted.has(name)) continue;
      attempt(name, () => {
        const target = exportFor(plan, name, use);
        if (target && names.claimExport(name)) typeAliases.push({ ...target, exported: name });
      });
    }
    for (const name of [...typeNames, ...macros.map(([name]) => name)])
      if (!names.isExported(name) && !omitted.has(name))
        omitted.set(name, 'it is a type that needs no layout or handle');
  }
}
