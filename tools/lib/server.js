// A static file server on localhost, for the browser tests, the demo and the benchmark page.
import { readFile, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { root } from './run.js';

const types = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** The strictest policy that Wasm runs under, and the isolation that shared memory needs. */
export const strictHeaders = {
  'Content-Security-Policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cache-Control': 'no-store',
};

/** The same, but for code made from text, which the `compiler` option needs. */
export const headersWithEval = {
  ...strictHeaders,
  'Content-Security-Policy': `${strictHeaders['Content-Security-Policy']} 'unsafe-eval'`,
};

// An import map would do this, but workers and worklets have none.
const resolveImports = (source) =>
  source.replace(
    /\b(from |import\()'memseg(?:\/(c))?'/g,
    (_, keyword, entry = 'index') => `${keyword}'/host-js/dist/browser/${entry}.js'`,
  );

const NOT_FOUND = {
  status: 404,
  headers: { 'Content-Type': types['.html'] },
  body: '<!doctype html><title>Not found</title><p>There is no such page. <a href="/">Start here.</a>',
};

async function answer(url, { folder, mimeTypes, checkout, home }) {
  const path = decodeURIComponent(url.pathname);
  if (path === '/favicon.ico') return { status: 204 };
  if (path === '/' && home) return { status: 302, headers: { Location: home } };
  // Refuses both the way out of the folder and what is hidden in it, such as .git.
  if (/(^|[/\\])\./.test(path)) return { status: 404 };
  const file = join(folder, path, path.endsWith('/') ? 'index.html' : '');
  if ((await stat(file)).isDirectory()) {
    return {
      status: 302,
      headers: { Location: `./${url.pathname.split('/').pop()}/${url.search}` },
    };
  }
  const type = { ...types, ...mimeTypes }[extname(file)] ?? 'application/octet-stream';
  const bytes = await readFile(file);
  const body = checkout && file.endsWith('.js') ? resolveImports(bytes.toString()) : bytes;
  return { status: 200, headers: { 'Content-Type': type }, body };
}

/**
 * Serves a folder and gives `{ url, close }`; `url` has no trailing slash.
 *
 * - `folder`: the checkout by default, where scripts may import from 'memseg' and 'memseg/c'.
 * - `port`: any free one by default.
 * - `headers`: replaces `strictHeaders`.
 * - `mimeTypes`: overrides by extension, such as `{ '.wasm': 'text/plain' }`.
 * - `home`: the path to which the root leads, and which a missing page links to.
 */
export async function serve(settings = {}) {
  const { folder = root, port = 0, headers = strictHeaders, mimeTypes, home } = settings;
  const options = { folder, mimeTypes, home, checkout: folder === root };
  const server = createServer(async (request, response) => {
    let reply = { status: 403 };
    // A page from elsewhere can reach this port by pointing its own name at 127.0.0.1.
    if (/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(request.headers.host)) {
      try {
        reply = await answer(new URL(request.url, 'http://localhost'), options);
      } catch {
        reply = { status: 404 };
      }
    }
    if (reply.status === 404 && home) reply = NOT_FOUND;
    response.writeHead(reply.status, { ...headers, ...reply.headers }).end(reply.body);
  });
  await new Promise((done, fail) => server.once('error', fail).listen(port, '127.0.0.1', done));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => new Promise((done) => server.close(done).closeAllConnections()),
  };
}
