// What node:test does for Node, as far as these tests need it in the other engines.
const tests = [];

export function test(name, options, body) {
  tests.push({ name, ...(body ? { ...options, body } : { body: options }) });
}

async function attempt(body, timeout = 60_000) {
  let timer;
  const late = new Promise((_, fail) => {
    timer = setTimeout(() => fail(new Error(`no result after ${timeout} ms`)), timeout);
  });
  try {
    await Promise.race([body(), late]);
  } catch (error) {
    return `${error}\n${error?.stack ?? ''}`;
  } finally {
    clearTimeout(timer);
  }
}

/** Imports a test file, runs its tests in order, and gives `{ name, error?, skip? }` for each. */
export async function runFile(file) {
  const results = [];
  const stray = (name, error) => results.push({ name, error: String(error?.stack ?? error) });
  addEventListener('error', (event) => stray('uncaught exception', event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => stray('unhandled rejection', event.reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => {
    // That test breaks the policy on purpose, to show that it is in force.
    if (!file.endsWith('/policy.test.js')) stray('policy violation', violatedDirective);
  });

  const error = await attempt(() => import(file));
  if (error || !tests.length) stray(`loading ${file}`, error ?? 'it has no tests');
  for (const { name, body, skip, timeout } of tests) {
    results.push(skip ? { name, skip } : { name, error: await attempt(body, timeout) });
  }
  // Rejections are reported in a later task.
  await new Promise((done) => setTimeout(done));
  return results;
}
