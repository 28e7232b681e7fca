// npm start [-- photo.jpg [result.png]]: sets the machine up for examples/convert, and runs it.
import { ensure, main } from './lib/index.js';

await main(async (args) => {
  await ensure('npm');
  const { start } = await import('../examples/convert/main.js');
  await start(args);
});
