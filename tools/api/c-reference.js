// docs/reference/c.md: the headers are the C reference, and this page is their index.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { listFiles, root } from '../lib/index.js';

export const page = join(root, 'docs/reference/c.md');

const read = (path) => readFileSync(join(root, path), 'utf8');

export const readHeaders = () =>
  listFiles('include/memseg', /^include\/memseg\/\w+\.h$/).map((path) => ({
    name: basename(path),
    text: read(path),
  }));

/** The functions, types, macros and enumerators in the record of the API. */
export const publicNames = () =>
  read('tests/package/api/c.txt').match(/(?<=^(function|type|macro|enum) )\w+/gm);

/** The part of a name that says which member of a typed family it is. */
const TYPED = /_([iuf]\d+|(?<=et_)address)(_[lb]e)?/;
const COMMENT = /\/\*.*?\*\//gs;

/** These are defined in internal/, and explained among the rules of memseg.h. */
const MARKERS = ['MSEG_API', 'MSEG_CHECKED'];

function declares(paragraph, name) {
  const forms = [
    `#define ${name}\\b`,
    ` +${name} = `,
    `} ${name};`,
    `(typedef|MSEG_API|MSEG__INLINE) [^;{]*?\\b${name}\\(`,
  ];
  return new RegExp(`^(${forms.join('|')})`, 'm').test(paragraph.replace(COMMENT, ''));
}

/** Whether a comment gives the form of a family, such as mseg_get_NAME, that has this member. */
function describesFamily(paragraph, name) {
  const form = name.replace(TYPED, '_NAME');
  return form !== name && new RegExp(`\\b${form}\\b`).test(paragraph);
}

/**
 * The header that explains a name, if any does. A paragraph explains what it declares if it has a
 * comment, or follows a paragraph that is only a comment.
 */
export function homeOf(name, headers) {
  const isComment = (paragraph = '') => !paragraph.replace(COMMENT, '').trim();
  const explains = (paragraph, i, all) =>
    describesFamily(paragraph, name) ||
    (declares(paragraph, name) && (paragraph.includes('/*') || isComment(all[i - 1])));
  if (MARKERS.includes(name)) return headers.find((header) => header.name === 'memseg.h');
  return headers.find(({ text }) => text.split('\n\n').some(explains));
}

const summaryOf = ({ text }) => text.replace(/\n \*/g, '').match(/^\/\* (.*?\.)\s/)[1];

const statusRows = ({ text }) =>
  [...text.matchAll(/^ +MSEG_ERR_(\w+) = .*\/\* (.*)\. \*\/$/gm)].map(
    ([, word, meaning]) => `| \`MSEG_ERR_${word}\` | \`${word.toLowerCase()}\` | ${meaning} |`,
  );

export function cReference() {
  const headers = readHeaders();
  const names = publicNames().filter((name) => !name.startsWith('MSEG_ERR_'));
  const homes = new Map(names.map((name) => [name, homeOf(name, headers)]));
  const link = (name) => `[${name}](../../include/memseg/${name})`;
  const sections = headers.map((header) => {
    const own = names.filter((name) => homes.get(name) === header);
    const groups = [
      own.filter((name) => !TYPED.test(name)),
      own.filter((name) => TYPED.test(name)),
    ];
    const lists = groups.filter((group) => group.length).map((group) => `\`${group.join('` `')}\``);
    return `### ${link(header.name)}\n\n${summaryOf(header)}\n\n${lists.join('\n\n')}\n`;
  });
  return `<!-- \`npm run api\` writes this page from include/memseg. -->
# C reference

Each header has the contracts of its names, and this page is their index. ${link('memseg.h')} includes
them all, and has the rules that hold everywhere. ${link('memseg.hpp')} is for C++17.

## Statuses

| In C | In JavaScript | Meaning |
|---|---|---|
${statusRows(headers.find(({ name }) => name === 'status.h')).join('\n')}
| \`MSEG_USER_STATUS(n)\` | \`user\` | An error of your own |

## Headers

${sections.join('\n')}`;
}
