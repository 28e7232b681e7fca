// node generate-packed.js FILE: writes the packed types as C, with functions that show what the
// compiler makes of each.
import { writeFileSync } from 'node:fs';
import { packedTypes } from './packed-types.js';

function declaration({ scalar, width, isUnnamed, chars, nested }, index) {
  if (chars) return `char m${index}[${chars}];`;
  const name = isUnnamed ? '' : `m${index}`;
  return `${scalar?.spelling ?? `t${nested}`} ${name}${width === undefined ? '' : ` : ${width}`};`;
}

/** Sets every bit of a member that a value of it can set. */
const setting = ({ width, isUnnamed }, index) => {
  if (isUnnamed) return '';
  const member = `it->m${index}`;
  return `case ${index}: ${width ? `${member} = -1` : `memset(&${member}, 255, sizeof ${member})`}; break;`;
};

function define({ keyword, pack, members }, index) {
  const type = `t${index}`;
  const attribute = pack === 'attribute' ? '__attribute__((packed))' : '';
  return `
#pragma pack(${typeof pack === 'number' ? pack : ''})
typedef ${keyword} ${attribute} { ${members.map(declaration).join(' ')} } ${type};
EXPORT(size_t, size_${type})(void) { return sizeof(${type}); }
EXPORT(size_t, alignment_${type})(void) { return _Alignof(${type}); }
EXPORT(void, fill_${type})(${type} *it, int member) { switch (member) { ${members.map(setting).join(' ')} } }
EXPORT(void, store_${type})(${type} *to, ${type} it) { *to = it; }
EXPORT(${type}, load_${type})(const ${type} *from) { return *from; }
`;
}

writeFileSync(
  process.argv[2],
  `#include <stdint.h>\n#include <string.h>\n#include "fixture.h"\n${packedTypes.map(define).join('')}`,
);
