// Constants and names as JavaScript source. Text that a user wrote enters the source only through here.

const RESERVED = /* @__PURE__ */ new Set(
  /* @__PURE__ */ `arguments await break case catch class const continue debugger default delete do else enum
  eval export extends false finally for function if implements import in instanceof interface let new null
  package private protected public return static super switch this throw true try typeof undefined var void
  while with yield Infinity NaN`.split(/\s+/),
);

/** @param {string} name */
export const isIdentifier = (name) => /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name);

/**
 * The source code for a primitive. Text is always quoted, and escaped so that it cannot end a
 * script element.
 * @param {unknown} value
 * @returns {string}
 */
export function literalOf(value) {
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'string') return Object.is(value, -0) ? '-0' : `${value}`;
  const quoted = JSON.stringify(value).replace(
    /[<\u2028\u2029]/g,
    (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return /['"]/.test(value) ? quoted : `'${quoted.slice(1, -1)}'`;
}

/** A key of an object literal, where a plain `__proto__` would set the prototype. @param {string} name */
export function keyOf(name) {
  if (name === '__proto__') return `['${name}']`;
  return isIdentifier(name) ? name : literalOf(name);
}

/** @type {(object: string, name: string) => string} */
export const memberOf = (object, name) =>
  isIdentifier(name) ? `${object}.${name}` : `${object}[${literalOf(name)}]`;

/** @type {(lines: string[]) => string[]} */
export const indented = (lines) => lines.map((line) => line.replace(/^/gm, '  '));

/**
 * The variable names of one scope. They avoid reserved words, and never shadow an outer name that
 * is used.
 */
export class Names {
  #own = new Set();

  /** @param {(name: string) => boolean} [isOutside] */
  constructor(isOutside = () => false) {
    this.isOutside = isOutside;
  }

  /** @param {string} name */
  has(name) {
    return this.#own.has(name) || RESERVED.has(name) || this.isOutside(name);
  }

  /**
   * The name that was wanted, or the nearest that is free.
   * @param {string} wanted
   */
  claim(wanted) {
    let name = isIdentifier(wanted) ? wanted : 'unnamed';
    while (this.has(name)) name += '_';
    this.#own.add(name);
    return name;
  }
}
