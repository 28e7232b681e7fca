// Runs the fenced blocks of the manual. By its info line, a block is:
//   js                        a module, which must exit with 0
//   js file NAME              a file beside the page's modules, such as a worker's script
//   c, cpp                    a program, which must exit with 0
//   c module NAME EXPORT...   the source of NAME.wasm, beside the page's modules
//   c file NAME               a file beside the page's modules; so is `text file NAME`
//   sh run                    one `npx memseg` command, which runs there
//   text output               exactly what the block before it prints
// `c signature`, and the languages in `notRun`, are only read.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { before, test } from 'node:test';
import { transform } from 'esbuild';
import { capture, root } from '../../../tools/lib/index.js';
import { pages } from './pages.js';

const notRun = ['text', 'sh', 'cmake', 'html', 'json', 'java'];

// Inside the checkout, 'memseg' and the development packages resolve as they would for a user.
const work = join(root, 'build/docs');

/** Leaves an unchanged file alone, so that the next run builds nothing. */
function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
  return path;
}

function kindOf([language, word]) {
  if (word === 'file') return 'file';
  if (word === 'run') return `${language} run`;
  if (word === 'signature' || notRun.includes(language)) return 'prose';
  return [language, word].join(' ').trim();
}

const snippets = pages.flatMap(({ path, blocks }) => {
  const page = path.replace(/\.md$/, '').replace(/\W/g, '_');
  return blocks.map((block, index) => ({
    ...block,
    path,
    kind: kindOf(block.info),
    id: `${page}_${index}`,
    folder: join(work, page),
    output: blocks[index + 1]?.info.join(' ') === 'text output' ? blocks[index + 1].code : null,
  }));
});

const projects = {
  c: { options: [], target: ({ id }) => `add_executable(${id} ${id}.c)` },
  cpp: { options: [], target: ({ id }) => `add_executable(${id} ${id}.cpp)` },
  'c module': {
    options: ['--toolchain', join(root, 'wasm/wasi-toolchain.cmake')],
    target: ({ id, folder, info: [, , name, ...names] }) =>
      `memseg_add_module(${id} SOURCES ${id}.c EXPORTS ${names.join(' ')})
       set_target_properties(${id} PROPERTIES
         OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY [[${folder}]])`,
  },
};

const projectFolder = (kind) => join(work, kind.replace(' ', '-'));

/** The C blocks of one kind make a project that uses memseg as a user's would. */
function configure(kind) {
  const folder = projectFolder(kind);
  const lines = [
    'cmake_minimum_required(VERSION 3.21)',
    `project(snippets C${kind === 'cpp' ? ' CXX' : ''})`,
    `add_subdirectory([[${root}]] memseg)`,
    'add_compile_options(-Wall -Wextra -Werror -UNDEBUG)',
    ...(kind !== 'c module'
      ? ['find_package(Threads)', 'link_libraries(memseg::memseg Threads::Threads m)']
      : []),
  ];
  for (const snippet of snippets.filter((other) => other.kind === kind)) {
    write(join(folder, `${snippet.id}.${snippet.info[0]}`), snippet.code);
    lines.push(projects[kind].target(snippet));
  }
  write(join(folder, 'CMakeLists.txt'), lines.join('\n'));
  const options = ['-G', 'Ninja', '-DCMAKE_BUILD_TYPE=Release', ...projects[kind].options];
  return capture('cmake', ['-S', folder, '-B', join(folder, 'out'), ...options]);
}

const configured = {};

async function compile({ kind, id }) {
  configured[kind] ??= configure(kind);
  await configured[kind];
  const out = join(projectFolder(kind), 'out');
  await capture('cmake', ['--build', out, '--target', id]);
  return join(out, id);
}

async function execute({ folder, output }, command, ...args) {
  mkdirSync(folder, { recursive: true });
  const printed = await capture(command, args, { cwd: folder, timeout: 60_000 });
  if (output !== null) assert.equal(printed, output);
}

// Node 20 has no `using`, so esbuild lowers it as a user's bundler would.
const lower = async (code) =>
  /\busing \w+ =/.test(code) ? (await transform(code, { target: 'node20' })).code : code;

const runProgram = async (snippet) => execute(snippet, await compile(snippet));

const runners = {
  c: runProgram,
  cpp: runProgram,
  'c module': compile,
  'sh run'(snippet) {
    const [npx, name, ...args] = snippet.code.trim().split(' ');
    assert.deepEqual([npx, name], ['npx', 'memseg']);
    return execute(snippet, process.execPath, join(root, 'cli/memseg.js'), ...args);
  },
  async js(snippet) {
    const file = write(join(snippet.folder, `${snippet.id}.js`), await lower(snippet.code));
    await execute(snippet, process.execPath, file);
  },
};

before(async () => {
  for (const { kind, folder, info, code } of snippets) {
    if (kind === 'file') write(join(folder, info[2]), await lower(code));
  }
});

const chosen = snippets.filter(
  ({ path, kind }) =>
    path.includes(process.env.MEMSEG_TESTS ?? '') && kind !== 'prose' && kind !== 'file',
);

// Modules come first, wherever they stand on their page.
chosen.sort((a, b) => (b.kind === 'c module') - (a.kind === 'c module'));

for (const snippet of chosen) {
  test(`the ${snippet.kind} block at ${snippet.path}:${snippet.line} works`, async () => {
    assert.ok(runners[snippet.kind], `"${snippet.kind}" is no kind of block that this test knows`);
    await runners[snippet.kind](snippet);
  });
}
