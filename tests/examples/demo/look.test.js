// What the three pages have in common.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answers, outcome, overflow, overrides, PAGES, text, visit } from './site.js';

const CONTROLS = new Set(['button', 'combobox', 'link', 'image', 'meter']);

const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];

async function coloursIn(page, scheme) {
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
  return page.$eval('body', (body) => {
    const { color, backgroundColor } = getComputedStyle(body);
    return [color, backgroundColor];
  });
}

for (const [name, path] of Object.entries(PAGES)) {
  test(`the ${name} page has the shared navigation and colours, and fits a phone`, async () => {
    const { page, problems } = await visit(path, { width: 320 });
    await outcome(page);
    const links = await page.$$eval('nav a', (all) => all.map((a) => [a.textContent, a.pathname]));
    assert.deepEqual(links, Object.entries(PAGES));
    assert.equal(await text(page, '[aria-current=page]'), name);
    assert.deepEqual(await coloursIn(page, 'light'), ['rgb(33, 30, 26)', 'rgb(250, 248, 244)']);
    assert.deepEqual(await coloursIn(page, 'dark'), ['rgb(240, 236, 229)', 'rgb(23, 22, 20)']);
    assert.equal(await overflow(page), 0);

    const heights = await page.$$eval('a, button, select, .button', (all) =>
      all.map((control) => control.getBoundingClientRect().height),
    );
    assert.ok(Math.min(...heights) >= 44, `${heights}`);

    const nodes = flatten(await page.accessibility.snapshot({ interestingOnly: false }));
    const roles = nodes.map(({ role }) => role);
    for (const role of ['navigation', 'main', 'status']) assert.ok(roles.includes(role), role);
    assert.deepEqual(
      nodes.filter((node) => CONTROLS.has(node.role) && !node.name),
      [],
    );
    assert.deepEqual(problems, []);
  });

  test(`the ${name} page says what to do if its script does not arrive`, async () => {
    overrides.set('controls.js', answers.missing);
    const { page } = await visit(path);
    assert.match(await text(page, '#status'), /a script is missing: reload the page/);
  });
}
