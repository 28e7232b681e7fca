// node generate.js FILE: writes the types as C, with what the compiler says of them (facts.h).
import { writeFileSync } from 'node:fs';
import { types } from './types.js';

function define({ keyword, members }, index) {
  const type = `t${index}`;
  const list = (text) => members.map((member, i) => `    ${text(member, `m${i}`)}\n`).join('');
  const declaration = ({ scalar, nested, counts }, name) =>
    `${scalar?.spelling ?? `t${nested}`} ${name}${counts.map((n) => `[${n}]`).join('')};`;
  const fact = ({ scalar, nested = 0, counts }, name) =>
    `{"${name}", offsetof(${type}, ${name}), sizeof ((${type} *)0)->${name}, ` +
    `${scalar?.kind ?? 'MSEG_STRUCT'}, ${nested}, {${[...counts, 0]}}},`;
  const description = ({ scalar, nested }, name) =>
    scalar ? `, MSEG_MEMBER(${type}, ${name})` : `, MSEG_NESTED(${type}, ${name}, t${nested})`;
  return `
typedef ${keyword} {\n${list(declaration)}} ${type};
static const member_facts ${type}_members[] = {\n${list(fact)}};
MSEG_DESCRIBE(${type}, ${type}\n${list(description)});
MSEG_EXPORT_DESCRIPTION(${type});
`;
}

const row = ({ keyword, members }, index) =>
  `    {${keyword === 'union'}, sizeof(t${index}), _Alignof(t${index}), ${members.length}, ` +
  `t${index}_members, MSEG_DESCRIPTION(t${index})},\n`;

writeFileSync(
  process.argv[2],
  `#include "facts.h"
${types.map(define).join('')}
const type_facts types[] = {\n${types.map(row).join('')}};
const size_t type_count = ${types.length};
`,
);
