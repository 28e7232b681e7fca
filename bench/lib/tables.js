// A record as tables, `{ title, head, rows }`, which the terminal, the report and the docs all show.
import { label, time, timeAndSpread } from './format.js';
import { groupBy } from './sweep.js';
import { judge } from './targets.js';

const cell = (variant) => (variant ? timeAndSpread(variant) : '');

/** A table for each group of rows and each language, since their variants differ. */
export function timeTables(results) {
  const language = ({ platform }) =>
    ({ node: 'JS', node26: 'JS', chromium: 'JS', jdk: 'Java' })[platform] ?? 'C';
  const title = (row) => `${row.name.split('/')[0]} in ${language(row)}`;
  return groupBy(results, title).map((rows) => {
    const names = [...new Set(rows.flatMap((row) => Object.keys(row.variants)))];
    return {
      title: title(rows[0]),
      head: ['row', 'on', ...names],
      rows: groupBy(rows, label)
        .flat()
        .map((row) => [label(row), row.platform, ...names.map((name) => cell(row.variants[name]))]),
    };
  });
}

/** The three forms of each small operation: time on mixed and on random sizes, and code size. */
export function formTable({ results, platforms }) {
  const forms = ['ladder', 'branchless', 'table'];
  const rows = results.filter((row) => row.variants.ladder);
  return {
    title: 'Forms for 0–7 bytes: mixed sizes / random sizes, and code size',
    head: ['work', 'on', 'libc', 'memseg', ...forms],
    rows: groupBy(rows, (row) => `${row.platform} ${row.name.split('/')[0]}`).map((pair) => {
      const [{ platform, name }] = pair;
      const [work] = name.split('/');
      const times = (form) => pair.map((row) => time(row.variants[form].median)).join(' / ');
      const code = (form) => `${platforms[platform].codeSizes?.[work]?.[form] ?? '?'} B`;
      const cells = forms.map((form) => `${times(form)}, ${code(form)}`);
      return [work, platform, times('libc'), times('memseg'), ...cells];
    }),
  };
}

/** Each shape of call ÷ hand-written glue, on the back end where that is worse. */
export function callTable(results) {
  const calls = results.filter(({ name }) => name.startsWith('calls/'));
  const shapeOf = ({ name }) => name.split('/')[1];
  const platforms = [...new Set(calls.map(({ platform }) => platform))];
  const worst = (rows, way) =>
    Math.max(...rows.map(({ variants }) => variants[way].median / variants.glue.median)).toFixed(2);
  return {
    title: 'Calls ÷ hand-written glue: compiled / interpreted',
    head: ['shape', 'glue', ...platforms],
    rows: groupBy(calls, shapeOf).map((rows) => [
      shapeOf(rows[0]),
      time(rows[0].variants.glue.median),
      ...platforms.map((name) => {
        const own = rows.filter(({ platform }) => platform === name);
        return own.length ? `${worst(own, 'compiled')} / ${worst(own, 'interpreted')}` : '';
      }),
    ]),
  };
}

const figureText = ({ platform, figure }) =>
  `${platform} ${figure < 0.1 ? figure.toPrecision(1) : figure.toFixed(2)}`;

export function targetTable(record) {
  const show = (entry) => figureText(entry) + (entry.met || !entry.row ? '' : ` (${entry.row})`);
  return {
    title: 'Targets',
    head: ['work', 'at most', 'verdict', 'worst figure on each platform'],
    rows: judge(record)
      .filter(({ verdict }) => verdict !== 'not measured' || !record.filtered)
      .map(({ work, limit, verdict, figures }) => {
        return [work, `${Number(limit.toFixed(2))}`, verdict, figures.map(show).join(', ')];
      }),
  };
}

export function platformTable({ platforms }) {
  const rows = Object.entries(platforms).map(([name, { version }]) => [name, version]);
  return { title: 'Platforms', head: ['name', 'what it is'], rows };
}

export const origin = ({ command, hardware, date }) =>
  `Measured by \`${command}\` on ${date}: ${hardware}.`;

export function caption(record) {
  const lines = [
    origin(record),
    'A time is the median for one operation, ± half the interquartile range.',
  ];
  if (record.absent.length)
    lines.push(`Absent, until --peers installs them: ${record.absent.join(', ')}.`);
  return lines.join('\n');
}

export function allTables(record) {
  const { results } = record;
  const summaries = [callTable(results), formTable(record), targetTable(record)];
  return [platformTable(record), ...timeTables(results), ...summaries].filter((t) => t.rows.length);
}

export function asText({ title, head, rows }) {
  const widths = head.map((_, i) => Math.max(...[head, ...rows].map((row) => row[i].length)));
  const line = (row) => row.map((text, i) => text.padEnd(widths[i])).join('  ');
  const lines = [head, widths.map((width) => '-'.repeat(width)), ...rows].map(line);
  return [title, ...lines.map((text) => text.trimEnd())].join('\n');
}

export function asMarkdown({ head, rows }) {
  return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

/** Cells are set as text, so nothing in a record can become markup. */
export function asElement({ title, head, rows }, document) {
  const element = (tag, ...children) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };
  const line = (tag, row) => element('tr', ...row.map((text) => element(tag, text)));
  const body = rows.map((row) => {
    const made = line('td', row);
    if (row.includes('missed')) made.className = 'missed';
    return made;
  });
  const parts = [element('thead', line('th', head)), element('tbody', ...body)];
  return element('table', element('caption', title), ...parts);
}
