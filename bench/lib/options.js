// The command line. Whatever can be refused is refused here, before anything is built.
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { Failure, userPath } from '../../tools/lib/index.js';
import { groupNames, isKnownFilter, platformNames } from './catalog.js';

export const usage = `Usage: npm run bench -- [NAME...] [OPTION...]

A NAME picks rows, such as "fill" or "span/add-f64", or a platform.
  rows       ${groupNames().join(' ')}
  platforms  ${platformNames.join(' ')}

  --quick          fewer sizes and rounds, and no long runs: under a minute
  --json FILE      save the results
  --html FILE      where the report goes; out/bench.html by default
  --peers          first install the peers: JDK 25, Node 26, Chromium, mimalloc, APR and Emscripten
  --from FILE      measure nothing, and report the results that --json saved
  --docs           with --from: put those results in docs/
  --page           serve the page that measures copy against view in a browser`;

const flag = { type: 'boolean', default: false };
const file = { type: 'string' };
const options = {
  ...{ quick: flag, peers: flag, docs: flag, page: flag, help: flag },
  ...{ json: file, html: file, from: file },
};

function parse(args) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new Failure(`${error.message.split(/\.\s/)[0]}; see --help`);
  }
}

const stat = (path) => statSync(path, { throwIfNoEntry: false });

function input(name, path) {
  if (path === undefined) return undefined;
  if (!stat(userPath(path))?.isFile()) throw new Failure(`--${name}: no such file: ${path}`);
  return userPath(path);
}

function output(name, path) {
  if (path === undefined) return undefined;
  const full = userPath(path);
  if (stat(full)?.isDirectory()) throw new Failure(`--${name}: "${path}" is a folder`);
  if (!stat(dirname(full))?.isDirectory()) {
    throw new Failure(`--${name}: no such folder: ${dirname(path)}`);
  }
  return full;
}

export function readOptions(args) {
  const { values, positionals: filters } = parse(args);
  const unknown = filters.find((filter) => !isKnownFilter(filter));
  if (unknown !== undefined) {
    const known = [...groupNames(), ...platformNames].join(', ');
    throw new Failure(`no row or platform is named "${unknown}"; there are: ${known}`);
  }
  if (values.docs && !values.from) throw new Failure('--docs needs --from FILE');
  const measures = filters.length || values.quick || values.peers || values.json;
  if ((values.from && (measures || values.page)) || (values.page && (measures || values.html))) {
    throw new Failure(
      `--${values.from ? 'from' : 'page'} does not go with those options; see --help`,
    );
  }
  return {
    ...values,
    filters,
    from: input('from', values.from),
    json: output('json', values.json),
    html: output('html', values.html),
  };
}
