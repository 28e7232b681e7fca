// Writes the public .d.ts files of host-js/src.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { listFiles } from './files.js';
import { ensure } from './needs.js';
import { npmBin, root, run } from './run.js';
import { Surface } from './surface.js';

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

/**
 * JSDoc can pass a type on only under a new alias, by which TypeScript cannot name the original when
 * it writes a user's own declarations. So each of the entry's aliases becomes a re-export.
 */
const reexportTypes = (text) =>
  text.replace(
    /^export type (\w+).* = import\(('[^']+')\)\.\1\b.*$/gm,
    'export type { $1 } from $2;',
  );

/** The text of the statements that are reached, each with the comment before it. */
function keepReached({ text, body }, reached) {
  const kept = body.map((node, index) => {
    if (!reached.has(node)) return '';
    const whole = text.slice(body[index - 1]?.end ?? 0, node.end);
    const used = node.specifiers?.filter((specifier) => reached.has(specifier)) ?? [];
    if (used.length === (node.specifiers?.length ?? 0)) return whole;
    const names = used.map(({ start, end }) => text.slice(start, end));
    return whole.replace(/\{[^{}]*\}(?=[^{}]*$)/, `{ ${names.join(', ')} }`);
  });
  return `${kept.join('').trim()}\n`;
}

/** Fills `folder` with what users can reach, and nothing else, and gives that Surface. */
export async function emitDeclarations(folder) {
  await ensure('npm');
  const { parseSync } = await import('vite');
  rmSync(folder, { recursive: true, force: true });
  // Type errors in the source are the business of `npm run lint`.
  await run(npmBin('tsc'), ['--noCheck', '--outDir', folder], { quiet: true });
  for (const source of listFiles('host-js/src', /\.js$/)) {
    const file = join(folder, relative('host-js/src', source)).replace(/js$/, 'd.ts');
    const text = readFileSync(file, 'utf8');
    const original = parseSync(source, readFileSync(join(root, source), 'utf8'));
    writeFileSync(file, hideInternals(text, parseSync(file, text), original));
  }

  const entry = join(folder, 'index.d.ts');
  writeFileSync(entry, reexportTypes(readFileSync(entry, 'utf8')));
  const surface = new Surface(entry, parseSync);
  rmSync(folder, { recursive: true });
  for (const [file, parsed] of surface.files) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, keepReached(parsed, surface.reached));
  }
  // What was cut must leave nothing dangling.
  const options = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'esnext'];
  await run(npmBin('tsc'), [...options, entry], { quiet: true });
  return surface;
}

/**
 * Marks the declarations as CommonJS, which `require` needs, and gives `import` entries that pass them
 * on. With one set for both, a Segment is the same type whichever way it came.
 */
export function shareBetweenFormats(folder) {
  writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }\n');
  for (const name of ['index', 'c']) {
    writeFileSync(join(folder, `${name}.d.mts`), `export * from './${name}.js';\n`);
  }
}
