// Breaking a list of words into lines.

/**
 * Wraps words into the lines of a `//` comment.
 * @type {(words: string[], indent?: string) => string}
 */
export function wrapped(words, indent = '//   ') {
  const lines = [];
  for (const word of words) {
    if (lines.length > 0 && lines[lines.length - 1].length + word.length < 100)
      lines[lines.length - 1] += ` ${word}`;
    else lines.push(indent + word);
  }
  return lines.join('\n');
}
