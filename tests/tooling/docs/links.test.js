import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../../tools/lib/index.js';
import { pages } from './pages.js';

/** The anchor that GitHub gives a heading. */
const anchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

const anchorsOf = ({ prose }) => [...prose.matchAll(/^#+ (.*)$/gm)].map((m) => anchor(m[1]));

function linksOf({ path, prose }) {
  return [...prose.replace(/`[^`\n]*`/g, '').matchAll(/\]\(([^)\s]+)\)/g)]
    .map((match) => match[1])
    .filter((link) => !/^https?:/.test(link))
    .map((link) => {
      const [file, fragment] = link.split('#');
      return { link, fragment, file: file ? join(dirname(path), file) : path };
    });
}

function leadsSomewhere({ file, fragment }) {
  if (!fragment) return existsSync(join(root, file));
  return pages.some((page) => page.path === file && anchorsOf(page).includes(fragment));
}

for (const page of pages) {
  test(`every link in ${page.path} leads somewhere`, () => {
    const broken = linksOf(page).filter((link) => !leadsSomewhere(link));
    assert.deepEqual(
      broken.map(({ link }) => link),
      [],
    );
  });
}

test('the README links to every page of docs/', () => {
  const linked = linksOf(pages[0]).map(({ file }) => file);
  const paths = pages.map(({ path }) => path).filter((path) => path.startsWith('docs/'));
  assert.deepEqual(
    paths.filter((path) => !linked.includes(path)),
    [],
  );
});

test('a page that speaks of the core first defines it, or links to its definition', () => {
  const unexplained = pages.filter(({ prose }) => {
    const first = prose.match(/.?\bthe (bundled )?core\b[^\s]*/i)?.[0];
    return first && first !== '*The core**' && !first.includes('js-guide.md#get-a-runtime');
  });
  assert.deepEqual(
    unexplained.map(({ path }) => path),
    [],
  );
});
