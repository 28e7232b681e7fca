// Splits C names into the words that the guesses are based on.

/**
 * The words of a name in lower case, whether it is `source_len`, `sourceLen` or `SourceLen`.
 * @param {string} [name]
 */
export const wordsOf = (name = '') =>
  (name.match(/[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g) ?? []).map((word) => word.toLowerCase());

/** Makes a test for whether a word is in a list. @param {string} words with spaces between them */
export function oneOf(words) {
  const all = new Set(words.split(/\s+/));
  return (/** @type {string} */ word) => all.has(word);
}
