// npm run demo [-- PORT]: serves the demo, the audio example and the benchmark page on localhost.
import { build, ensure, Failure, main } from './lib/index.js';
import { serve } from './lib/server.js';

const DEFAULT_PORT = 8080;

async function listen(port) {
  try {
    return await serve({ port: port ?? DEFAULT_PORT });
  } catch (error) {
    if (port === undefined) return serve();
    throw new Failure(`Cannot serve on port ${port}: ${error.code}`);
  }
}

await main(async ([port, ...rest]) => {
  if (rest.length || (port !== undefined && !(/^\d+$/.test(port) && port < 65536))) {
    throw new Failure('usage: npm run demo [-- PORT]');
  }
  await ensure('npm');
  console.log('Building the modules');
  await build('wasi', 'convert', 'audio_echo', 'bench_calls');
  const { url } = await listen(port && Number(port));
  console.log(`Open ${url}/examples/demo/ (Ctrl-C stops the server)`);
});
