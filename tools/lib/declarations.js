// Writes the .d.ts files of host-js/src.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { listFiles } from './files.js';
import { ensure } from './needs.js';
import { npmBin, root, run } from './run.js';

const classesOf = ({ program }) =>
  program.body.map((node) => node.declaration ?? node).filter((n) => n.type === 'ClassDeclaration');

const hasConstructor = (node) => node.body.body.some(({ kind }) => kind === 'constructor');

/**
 * tsc strips an @internal method, but not an @internal field that a constructor assigns. And having
 * stripped a constructor, it leaves a class that anyone seems free to construct.
 */
function hideInternals(text, declared, original) {
  const edits = [];
  for (const node of classesOf(declared)) {
    let from = node.body.start + 1;
    const source = classesOf(original).find(({ id }) => id.name === node.id.name);
    if (hasConstructor(source) && !hasConstructor(node)) {
      edits.push([from, from, '\n    private constructor();']);
    }
    for (const { start, end } of node.body.body) {
      if (text.slice(from, start).includes('@internal')) edits.push([from, end, '']);
      from = end;
    }
  }
  return edits.reduceRight(
    (all, [from, to, put]) => all.slice(0, from) + put + all.slice(to),
    text,
  );
}

/** Type errors do not stop it: they are the business of `npm run lint`. */
export async function emitDeclarations(folder) {
  await ensure('npm');
  const { parseSync } = await import('vite');
  rmSync(folder, { recursive: true, force: true });
  await run(npmBin('tsc'), ['--noCheck', '--outDir', folder], { quiet: true });
  for (const source of listFiles('host-js/src', /\.js$/)) {
    const file = join(folder, relative('host-js/src', source)).replace(/js$/, 'd.ts');
    const text = readFileSync(file, 'utf8');
    const original = parseSync(source, readFileSync(join(root, source), 'utf8'));
    writeFileSync(file, hideInternals(text, parseSync(file, text), original));
  }
}
