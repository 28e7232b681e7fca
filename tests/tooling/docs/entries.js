// The names that the JavaScript reference defines. To mention a name is not to define it.

const spans = (text) => [...text.matchAll(/`([^`]+)`/g)].map((match) => match[1]);
const firstCell = (row) => row.split(/(?<!\\)\|/)[1];

/** The name that some code starts with: `copyOut`, `c.in`, `arena.own` or `[Symbol.dispose]`. */
const subjectOf = (code) => code.match(/^(\[[\w.]+\]|[\w.]*)/)[0];

/** `arena.own` is the entry for `Arena.own`, so the first letter of an owner has no case. */
export const keyOf = (name) => name.replace(/^\w(?=.*\.)/, (letter) => letter.toLowerCase());

/** A table whose first heading is, say, "Method of `Segment`" defines members of Segment. */
function tableEntries(table) {
  const [head, , ...rows] = table.trim().split('\n');
  const [owner] = spans(firstCell(head));
  return rows
    .flatMap((row) => spans(firstCell(row)))
    .map((code) => (owner ? `${owner}.${subjectOf(code)}` : subjectOf(code)));
}

/** What the first cells of a page's tables start with, and the lines of its signatures. */
function entriesOf({ prose, blocks }) {
  const signatures = blocks.filter(({ info }) => info[1] === 'signature');
  return [
    ...(prose.match(/(^\|.*\n)+/gm) ?? []).flatMap(tableEntries),
    ...signatures.flatMap(({ code }) => code.split('\n').map(subjectOf)),
  ];
}

export function undefinedIn(pages, names) {
  const entries = new Set(pages.flatMap(entriesOf).map(keyOf));
  return names.filter((name) => !entries.has(keyOf(name)));
}
