// Treats an exported variable as a function with no parameters that returns the variable's value.
// It then gets the same conversions and notes as a result.

/** @import { CFunction, CVariable } from '../read/header.js' */
/** @import { Type, Use } from '../read/types.js' */

/**
 * @typedef {object} Access
 * @property {string} [getter] the method of DataView that loads the result; without one, the result
 *   is the variable's address
 * @property {number} [count] of an array's elements
 */

/** @type {Record<string, string>} */
const GETTERS = { i: 'Int', u: 'Uint', f: 'Float' };

/** @param {Type} type a scalar or a pointer */
const getterOf = ({ layout = 'u', size }) =>
  `get${size === 8 && layout[0] !== 'f' ? 'Big' : ''}${GETTERS[layout[0]] ?? 'Uint'}${8 * size}`;

/** @type {(of: Use) => Use} */
const pointerTo = (of) => ({
  type: { kind: 'pointer', name: '', size: 4, typedefs: [], of },
  isConst: false,
  aliases: [],
});

/** @type {(it: CVariable) => [result: Use, Access]} */
function accessOf({ use, isLiteral }) {
  const { kind, of, count } = use.type;
  if (kind === 'struct' || kind === 'union') return [pointerTo(use), {}];
  if (kind !== 'array' || !of) return [use, { getter: getterOf(use.type) }];
  if (!count || (isLiteral && of.isConst && of.type.name === 'char')) return [pointerTo(of), {}];
  // Its elements are copied, and an array of `const char` with a size need not be text.
  return [pointerTo({ ...of, isConst: of.isConst && of.type.name !== 'char' }), { count }];
}

/** @type {(it: CVariable) => CFunction} */
export function readerOf(it) {
  const { name, symbol, text, places, comments, isDefined } = it;
  const [of, access] = accessOf(it);
  return {
    ...{ name, symbol, text, places, comments, isDefined, access },
    ...{
      isStatic: false,
      isInline: false,
      isVariadic: false,
      hasPrototype: true,
      hasCLinkage: true,
    },
    type: { kind: 'function', name: '', size: 0, typedefs: [], of, parameters: [] },
    parameters: [],
    counts: [],
  };
}
