// Making emitted source fit to read.

/**
 * Without the variables that nothing uses, and indented by its brackets.
 * @param {string} source which has no text of a header's but names
 * @param {number} depth of its first line
 */
export function tidy(source, depth) {
  const counts = new Map();
  for (const word of source.match(/[\w$]+/g) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  const lines = source
    .replace(/\} finally \{\s*\}/g, '}')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && counts.get(/^let (\w+)( = \w+)?;$/.exec(line)?.[1]) !== 1);
  /** The lines that have opened brackets, each with how many of them are still open. @type {number[]} */
  const open = [];
  return lines
    .map((line) => {
      let level = open.length;
      let own = 0;
      for (const [index, letter] of [...line].entries()) {
        if ('([{'.includes(letter)) own++;
        else if (!')]}'.includes(letter)) continue;
        else if (own > 0) own--;
        else if (--open[open.length - 1] === 0) {
          open.pop();
          if (/^[)\]}]*$/.test(line.slice(0, index))) level = open.length;
        }
      }
      if (own > 0) open.push(own);
      return '  '.repeat(depth + level) + line;
    })
    .join('\n');
}

/**
 * Words as the lines of a `//` comment.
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
