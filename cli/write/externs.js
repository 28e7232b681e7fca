// The C for the functions that JavaScript supplies. Each is defined as a call through a pointer, which
// `open` sets to a callback, so a module needs no import for it.

/** @import { Slot } from '../../host-js/src/bind/signature.js' */
/** @import { ExternEntry, Plan } from '../plan/module.js' */
/** @import { Use } from '../read/types.js' */

/** By layout, and by the letter of a Wasm type. @type {Record<string, string>} */
const C_TYPES = {
  ...{ v: 'void', i: 'int', j: 'long long', f: 'float', d: 'double', copy: 'void *' },
  ...{ i8: 'signed char', u8: 'unsigned char', i16: 'short', u16: 'unsigned short' },
};

/**
 * A C type that is passed in the same way as the declared one, which may not be in any header.
 * @type {(slot: Slot, use: Use | undefined, bool: string) => string}
 */
function cTypeOf({ passing }, use, bool) {
  if (use?.type.kind === 'pointer') return 'void *';
  if (use?.type.layout === 'bool') return bool;
  return C_TYPES[use?.type.layout ?? ''] ?? C_TYPES[passing];
}

/** @type {(entry: ExternEntry, number: number, bool: string) => string} */
function definitionOf({ name, from, signature: { passed, result } }, number, bool) {
  const { parameters = [], of } = from.type;
  const returned = result.passing === 'copy' ? 'void' : cTypeOf(result, of, bool);
  const list = passed.map(
    (slot, i) => `${cTypeOf(slot, parameters[slot.index], bool)} memseg_${i}`,
  );
  const [pointer, forwarder] = [`memseg_extern_${number}`, `memseg_forward_${number}`];
  const typed = (/** @type {string} */ declarator) =>
    `${returned} ${declarator}(${list.join(', ') || 'void'})`;
  const call = `${pointer}(${passed.map((_, i) => `memseg_${i}`).join(', ')})`;
  // Each thread has an instance of its own, and so a table of its own.
  return `static __thread ${typed(`(*volatile ${pointer})`)};
${typed(forwarder)} __asm__("${from.symbol}");
${typed(forwarder)} { ${returned === 'void' ? '' : 'return '}${call}; }
__attribute__((export_name("memseg_supply_${name}"))) void memseg_supply_${number}(void *memseg_0) {
    ${pointer} = (${typed('(*)')})memseg_0;
}`;
}

/** @type {(plan: Plan, isCpp: boolean) => string[]} */
export const externDefinitions = ({ externs }, isCpp) =>
  externs.map((entry, number) => definitionOf(entry, number, isCpp ? 'bool' : '_Bool'));
