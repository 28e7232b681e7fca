// The public C API, one fact on each line, as the compiler sees it.
import { buildDir, capture, llvm, root, run } from '../lib/index.js';

const HEADER = ['-std=c11', '-Iinclude', '-xc', 'include/memseg/memseg.h'];

const isPublic = (name = '') => /^mseg_[^_]/i.test(name);

function enumerators(node) {
  let next = 0;
  return node.inner
    .filter(({ kind }) => kind === 'EnumConstantDecl')
    .map(({ name, inner }) => {
      const constant = (part) => part && (part.value ?? constant(part.inner?.[0]));
      const value = Number(constant(inner?.[0]) ?? next);
      next = value + 1;
      return isPublic(name) ? `enum ${name} = ${value}` : [];
    });
}

/** A member's position counts: callers may initialise a struct in order. */
function members({ name: owner, tagUsed, inner = [] }) {
  return inner
    .filter(({ kind }) => kind === 'FieldDecl')
    .map(({ name = '', type }, index) =>
      name.endsWith('_') ? [] : `${tagUsed} ${owner}[${index}] ${name}: ${type.qualType}`,
    );
}

function describe(node) {
  if (node.kind === 'EnumDecl') return enumerators(node);
  if (!isPublic(node.name)) return [];
  if (node.kind === 'RecordDecl') return members(node);
  const kind = { FunctionDecl: 'function', TypedefDecl: 'type', VarDecl: 'variable' }[node.kind];
  // The name of an anonymous type holds its file and line.
  const type = node.type.qualType.replace(/ at [^)]*/g, '');
  // Each processor has its own type behind va_list.
  return `${kind} ${node.name}: ${type.replace('struct __va_list_tag *', 'va_list')}`;
}

/** Constants with their values, and other macros with the number of their parameters. */
async function macros() {
  const text = await capture(llvm('clang'), ['-dM', '-E', ...HEADER]);
  return [...text.matchAll(/^#define (\w+)(?:\((.*?)\))? ?(.*)$/gm)]
    .filter(([, name]) => isPublic(name))
    .map(([, name, parameters, body]) => {
      if (parameters !== undefined) return `macro ${name}(${parameters.replace(/\w+/g, '_')})`;
      const isConstant = !/__|^MSEG_VERSION/.test(name + body);
      return isConstant ? `macro ${name} = ${body}` : `macro ${name}`;
    });
}

export async function cApi() {
  const args = ['-fsyntax-only', '-Xclang', '-ast-dump=json', ...HEADER];
  const { inner } = JSON.parse(await capture(llvm('clang'), args));
  return [...inner.map(describe).flat(2), ...(await macros())];
}

/** What the shared library exports. That takes in the mseg__ names that inline code calls. */
export async function exportedSymbols() {
  const folder = buildDir('shared');
  const options = ['-DBUILD_SHARED_LIBS=ON', '-DMEMSEG_DEVELOPER=OFF', '-DCMAKE_BUILD_TYPE=Debug'];
  await run('cmake', ['-S', root, '-B', folder, '-G', 'Ninja', ...options], { quiet: true });
  await run('cmake', ['--build', folder], { quiet: true });
  const args = ['--dynamic', '--defined-only', '--format=just-symbols', `${folder}/libmemseg.so`];
  return (await capture('nm', args)).trim().split('\n');
}
