// Putting a benchmark's tables in the manual. Each has a place, from `<!-- NAME -->` to `<!-- end -->`.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, root } from '../../tools/lib/index.js';
import { asMarkdown } from './tables.js';

export const PAGE = 'docs/performance.md';

/** A page's text, with each of `parts` in its place. */
export function filledIn(page, parts) {
  const fill = (text, [name, part]) => {
    const place = new RegExp(`(<!-- ${name} -->\n)[^]*?(<!-- end -->)`);
    if (!place.test(text)) throw new Failure(`${page} has no <!-- ${name} -->`);
    return text.replace(place, (_, start, end) => `${start}${part}\n${end}`);
  };
  return Object.entries(parts).reduce(fill, readFileSync(page, 'utf8'));
}

/** Writes tables into the page, each at the place that has its key as a name. */
export function publish(tables) {
  const parts = Object.entries(tables).map(([name, table]) => [name, asMarkdown(table)]);
  writeFileSync(join(root, PAGE), filledIn(join(root, PAGE), Object.fromEntries(parts)));
}
