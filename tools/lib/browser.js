// The system's browsers, headless and kept off the network.
import { ensure } from './needs.js';
import { which } from './run.js';

const browsers = {
  chromium: (args) => ({
    browser: 'chrome',
    executablePath: which('chromium'),
    args: [
      // Chromium's sandbox needs privileges that root and most containers do not get.
      '--no-sandbox',
      '--disable-gpu',
      '--disable-background-networking',
      '--disable-component-update',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      '--autoplay-policy=no-user-gesture-required',
      ...args,
    ],
  }),
  firefox: (args) => ({
    browser: 'firefox',
    executablePath: which('firefox-esr') ?? which('firefox'),
    args,
    extraPrefsFirefox: {
      'network.proxy.type': 0,
      'network.dns.disabled': true,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'media.autoplay.default': 0,
    },
  }),
};

/** Starts 'chromium' or 'firefox', and gives Puppeteer's Browser. The caller closes it. */
export async function launch(name, { args = [] } = {}) {
  await ensure('npm', name);
  const { default: puppeteer } = await import('puppeteer-core');
  return puppeteer.launch({ headless: true, timeout: 120_000, ...browsers[name](args) });
}

/**
 * Opens a URL in a new tab. Gives `{ page, problems }`, where `problems` goes on collecting the
 * text of uncaught exceptions and console errors, which include breaches of the security policy.
 */
export async function open(browser, url) {
  const page = await browser.newPage();
  const problems = [];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => problems.push(error?.stack ?? String(error)));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  await page.goto(url);
  return { page, problems };
}
