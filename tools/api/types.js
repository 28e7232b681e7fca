// The public JavaScript API: every declaration that index.d.ts reaches, one member on each line.
// The lines do not say which file a declaration is in, so moving one changes nothing.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { emitDeclarations } from '../lib/declarations.js';
import { inTemporaryFolder } from '../lib/index.js';

const resolve = (file, source) => join(dirname(file), source.value.replace(/\.js$/, '.d.ts'));

const tidy = (text) =>
  text
    .replace(/\/\*[\s\S]*?\*\/|import\(["'][^"']*["']\)\.|\b(export|declare) /g, '')
    .replace(/\s+/g, ' ')
    .replaceAll("'", '"')
    .replace(/^ |;? ?$/g, '');

function* descendants(node) {
  if (node === null || typeof node !== 'object') return;
  if (node.type) yield node;
  for (const child of Object.values(node)) yield* descendants(child);
}

const declaredNames = (node) => (node.declarations ?? [node]).map(({ id }) => id?.name);

class Surface {
  lines = [];
  #files = new Map();
  #visited = new Set();

  constructor(parse) {
    this.parse = parse;
  }

  #read(file) {
    if (!this.#files.has(file)) {
      const text = readFileSync(file, 'utf8');
      this.#files.set(file, { text, body: this.parse(file, text).program.body });
    }
    return this.#files.get(file);
  }

  /** Records a module's exports, and all that they refer to. */
  addModule(file, prefix = '') {
    for (const node of this.#read(file).body) {
      if (node.type === 'ExportAllDeclaration') {
        const inner = node.exported ? `${prefix}${node.exported.name}.` : prefix;
        this.addModule(resolve(file, node.source), inner);
      } else if (node.type === 'ExportNamedDeclaration') {
        const names = node.declaration
          ? declaredNames(node.declaration)
          : node.specifiers.map(({ exported }) => exported.name ?? exported.value);
        for (const name of names) {
          this.lines.push(`export ${prefix}${name}`);
          this.#addName(file, name);
        }
      }
    }
  }

  /** Follows a name that a file declares, imports or exports. */
  #addName(file, name) {
    if (this.#visited.has(`${file} ${name}`)) return;
    this.#visited.add(`${file} ${name}`);
    for (const node of this.#read(file).body) {
      const source = node.source ? resolve(file, node.source) : file;
      if (node.type === 'ExportAllDeclaration' && !node.exported) this.#addName(source, name);
      for (const { local, imported, exported = local } of node.specifiers ?? []) {
        if ((exported.name ?? exported.value) === name)
          this.#addName(source, (imported ?? local).name);
      }
      const declaration = node.declaration ?? node;
      if (declaredNames(declaration).includes(name)) this.#addDeclaration(file, declaration);
    }
  }

  /** Follows `space.name`, where `space` comes from `import * as space`. */
  #addQualified(file, space, name) {
    for (const { specifiers = [], source } of this.#read(file).body) {
      if (specifiers.some(({ local }) => local.name === space)) {
        this.#addName(resolve(file, source), name);
      }
    }
  }

  #addDeclaration(file, node) {
    const { text } = this.#read(file);
    const slice = (start, end) => tidy(text.slice(start, end));
    const alias = node.typeAnnotation;
    const block = node.body ?? (alias?.type === 'TSTypeLiteral' ? alias : undefined);
    const head = slice(node.start, block?.start ?? node.end);
    // An alias that only passes a type on says nothing more than the type itself.
    if (alias?.qualifier?.name !== node.id?.name || !alias) this.lines.push(head);
    for (const member of block?.body ?? block?.members ?? []) {
      const line = slice(member.start, member.end);
      if (line !== '#private') this.lines.push(`${head.replace(/ =$/, '')} { ${line} }`);
    }
    for (const part of descendants(node)) {
      const used = part.typeName ?? part.exprName ?? part.superClass;
      if (used?.name) this.#addName(file, used.name);
      if (used?.left?.name) this.#addQualified(file, used.left.name, used.right.name);
      if (part.type === 'TSImportType' && part.qualifier) {
        this.#addName(resolve(file, part.source), part.qualifier.name);
      }
    }
  }
}

export function typesApi() {
  return inTemporaryFolder(async (folder) => {
    const { parseSync } = await import('vite');
    await emitDeclarations(folder);
    const surface = new Surface(parseSync);
    surface.addModule(join(folder, 'index.d.ts'));
    return surface.lines;
  });
}
