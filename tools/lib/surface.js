// The part of a folder of .d.ts files that a user can reach from one of them.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const resolve = (file, source) => join(dirname(file), source.value.replace(/\.js$/, '.d.ts'));

const nameOf = (node) => node.name ?? node.value;

const declaredNames = (node) => (node.declarations ?? [node]).map(({ id }) => id?.name);

function* descendants(node) {
  if (node === null || typeof node !== 'object') return;
  if (node.type) yield node;
  for (const child of Object.values(node)) yield* descendants(child);
}

export class Surface {
  /** The names that the entry exports; those inside a namespace are dotted. */
  exports = [];
  /** From the path of each file that is reached to its `{ text, body }`. */
  files = new Map();
  /** The statements, and the specifiers of imports and exports, that are reached. */
  reached = new Set();
  #visited = new Set();
  #parse;

  /** `parse(path, text)` gives an ESTree program, as Vite's parseSync does. */
  constructor(entry, parse) {
    this.#parse = parse;
    this.#addModule(entry, '');
  }

  #statements(file) {
    if (!this.files.has(file)) {
      const text = readFileSync(file, 'utf8');
      this.files.set(file, { text, body: this.#parse(file, text).program.body });
    }
    return this.files.get(file).body;
  }

  #addModule(file, prefix) {
    for (const node of this.#statements(file)) {
      if (node.type === 'ExportAllDeclaration') {
        this.reached.add(node);
        const inner = node.exported ? `${prefix}${node.exported.name}.` : prefix;
        this.#addModule(resolve(file, node.source), inner);
      } else if (node.type === 'ExportNamedDeclaration') {
        const names = node.declaration
          ? declaredNames(node.declaration)
          : node.specifiers.map(({ exported }) => nameOf(exported));
        for (const name of names) {
          this.exports.push(prefix + name);
          this.#addName(file, name);
        }
      }
    }
  }

  /** Follows a name that a file declares, imports or exports; `member` is what follows its dot. */
  #addName(file, name, member) {
    if (this.#visited.has(`${file} ${name} ${member}`)) return;
    this.#visited.add(`${file} ${name} ${member}`);
    for (const node of this.#statements(file)) {
      const source = node.source ? resolve(file, node.source) : file;
      for (const specifier of node.specifiers ?? []) {
        const { local, imported = local, exported = local } = specifier;
        if (nameOf(exported) !== name) continue;
        this.reached.add(node).add(specifier);
        const isNamespace = specifier.type === 'ImportNamespaceSpecifier';
        this.#addName(source, isNamespace ? member : nameOf(imported));
      }
      if (declaredNames(node.declaration ?? node).includes(name)) this.#addDeclaration(file, node);
    }
  }

  #addDeclaration(file, node) {
    this.reached.add(node);
    for (const part of descendants(node)) {
      const used = part.typeName ?? part.exprName ?? part.superClass ?? part.expression;
      if (used?.name) this.#addName(file, used.name);
      if (used?.left?.name) this.#addName(file, used.left.name, used.right.name);
      if (part.type === 'TSImportType' && part.qualifier) {
        this.#addName(resolve(file, part.source), part.qualifier.name);
      }
    }
  }
}
