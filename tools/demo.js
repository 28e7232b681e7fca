// npm run demo [-- PORT]: serves the demo, the audio example and the benchmark page on localhost.
import { ensure, Failure, main } from './lib/index.js';
import { buildPages, PHOTO_PAGE } from './lib/pages.js';
import { serve } from './lib/server.js';

const DEFAULT_PORT = 8080;

async function listen(port) {
  try {
    return await serve({ port: port ?? DEFAULT_PORT, home: PHOTO_PAGE });
  } catch (error) {
    if (port === undefined) return serve({ home: PHOTO_PAGE });
    throw new Failure(`Cannot serve on port ${port}: ${error.code}`);
  }
}

await main(async ([port, ...rest]) => {
  if (rest.length || (port !== undefined && !(/^\d+$/.test(port) && port < 65536))) {
    throw new Failure('usage: npm run demo [-- PORT]');
  }
  await ensure('npm');
  console.log('Building the modules');
  await buildPages();
  const { url } = await listen(port && Number(port));
  console.log(`Open ${url}${PHOTO_PAGE} (Ctrl-C stops the server)`);
});
