// The public JavaScript API: its exports and declarations, with one member on each line.
// The lines do not say which file a declaration is in, so moving one changes nothing.
import { emitDeclarations } from '../lib/declarations.js';
import { inTemporaryFolder } from '../lib/index.js';

const tidy = (text) =>
  text
    .replace(/\/\*[\s\S]*?\*\/|import\(["'][^"']*["']\)\.|\bdeclare /g, '')
    .replace(/\s+/g, ' ')
    .replaceAll("'", '"')
    .replace(/^ |( =|;)? ?$/g, '');

function describe(text, node) {
  const alias = node.typeAnnotation;
  // An alias that only passes a type on says nothing more than the type itself.
  if (!(node.id || node.declarations) || (alias && alias.qualifier?.name === node.id.name))
    return [];
  const block = node.body ?? (alias?.type === 'TSTypeLiteral' ? alias : undefined);
  const head = tidy(text.slice(node.start, block?.start ?? node.end));
  const members = (block?.body ?? block?.members ?? [])
    .map(({ start, end }) => tidy(text.slice(start, end)))
    .filter((member) => member !== '#private');
  return [head, ...members.map((member) => `${head} { ${member} }`)];
}

export async function typesApi() {
  const { exports, files, reached } = await inTemporaryFolder(emitDeclarations);
  const lines = exports.map((name) => `export ${name}`);
  for (const { text, body } of files.values()) {
    for (const node of body) {
      if (reached.has(node)) lines.push(...describe(text, node.declaration ?? node));
    }
  }
  return lines;
}
