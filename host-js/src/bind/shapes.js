// Layouts whose values are just their scalars by name. The runner walks those, and the printer writes
// them out. Any other layout converts its own values.

/** @import { Layout } from '../layout/layout.js' */

/**
 * A layout is not simple if its members overlap, have their own conversions, or include one named
 * `__proto__`, which an assignment would not create.
 * @type {(layout: Layout) => boolean}
 */
export function isSimple({ kind, inner, _fields: fields, _leaf, _isPartial }) {
  if (kind === 'padding' || _leaf || _isPartial) return false;
  if (kind === 'sequence') return isSimple(/** @type {Layout} */ (inner));
  return fields.every(
    ({ name, offset, layout }, i) =>
      name !== '__proto__' &&
      isSimple(layout) &&
      offset + layout.byteLength <= (fields[i + 1]?.offset ?? Infinity),
  );
}

/**
 * How many bytes of a simple layout its scalars fill.
 * @type {(layout: Layout) => number}
 */
export function filledBytes({ array, byteLength, kind, count, inner, _fields }) {
  if (array) return byteLength;
  if (kind === 'sequence') return count * filledBytes(/** @type {Layout} */ (inner));
  return _fields.reduce((sum, { layout }) => sum + filledBytes(layout), 0);
}
