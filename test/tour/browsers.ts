import { expect, test as base } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { Builder, Key } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober';
import { sqliteDatabase } from '../server/support/database';
import { startProcess } from '../server/support/processes';

/** Debian keeps it in a folder named for the processor. */
const miniBrowser = () =>
  readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);

const BROWSERS = {
  webkit: (port) => ({
    command: ['xvfb-run', '-a', '-s', '-screen 0 1440x1024x24', 'WebKitWebDriver', `--port=${port}`],
    capabilities: {
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': { binary: miniBrowser(), args: ['--automation'] },
    },
  }),
  firefox: (port) => ({
    command: [process.env.GECKODRIVER ?? 'geckodriver', `--port=${port}`, '--websocket-port=0'],
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { args: ['-headless'] } },
  }),
};

async function withBrowser(name, provide) {
  const port = await findFreePort('127.0.0.1');
  const { command, capabilities } = BROWSERS[name](port);
  // In a group of its own, so that the screen and the browser end with it.
  const child = spawn(command[0], command.slice(1), { detached: true, stdio: 'ignore' });
  await once(child, 'spawn');
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`), `${command.join(' ')} answers`).toPass({
      timeout: 60_000,
    });
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await driver.manage().window().setRect({ width: 1280, height: 960 });
    await provide(driver);
    await driver.quit();
  } finally {
    if (child.exitCode === null) process.kill(-child.pid);
  }
}

/** Each test has the built app's address, and the project's browser. Both last until a test fails. */
export const test = base.extend({
  address: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const database = sqliteDatabase();
      const server = await startProcess(['dist/cli/hindsight.js', '--port', '0'], {
        env: { ...process.env, DATABASE_URL: database.url, LOG_LEVEL: 'warn' },
      });
      await provide(server.address);
      await server.stop().then(database.drop);
    },
    { scope: 'worker' },
  ],
  driver: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    ({}, provide, { project }) => withBrowser(project.name, provide),
    { scope: 'worker', timeout: 180_000 },
  ],
  app: async ({ driver, address }, provide) => {
    const app = appIn(driver, address);
    await provide(app);
    await app.expectNoErrors();
  },
});

const WAIT_MS = 60_000;

/** Runs in the page. The driver's own look-up of names would take a request for each element. */
function findNamed(selector, start) {
  const nameOf = (element) =>
    (element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).textContent).trim();
  return [...document.querySelectorAll(selector)].find(
    (element) => new RegExp(start).test(nameOf(element)) && element.checkVisibility() && !element.disabled,
  );
}

/** Runs in the page. No driver can answer the browser's question of where to put a file. */
function catchFile() {
  const blobs = new Map();
  const makeAddress = (window.makeAddress ??= URL.createObjectURL);
  URL.createObjectURL = (blob) => {
    const address = makeAddress(blob);
    blobs.set(address, blob);
    return address;
  };
  window.caught = null;
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => (window.caught = [this.download, reader.result.split(',').pop()]);
    reader.readAsDataURL(blobs.get(this.href));
  };
}

function appIn(driver, address) {
  const find = (selector, pattern = '') =>
    driver.wait(
      () => driver.executeScript(findNamed, selector, pattern),
      WAIT_MS,
      `No ${selector} ${pattern}`,
      50,
    );

  // WebKit's driver gives no console.
  const watchErrors = () =>
    driver.executeScript(() => {
      window.errors ??= [];
      addEventListener('error', ({ message }) => window.errors.push(message));
      addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
      addEventListener('securitypolicyviolation', ({ blockedURI }) => window.errors.push(blockedURI));
    });
  const expectNoErrors = async () =>
    expect(await driver.executeScript('return window.errors ?? []')).toEqual([]);

  // A button may be drawn afresh between being found and being pressed.
  const press = (name) =>
    expect(async () => (await find('button, a', `^${name}$`)).click()).toPass({ timeout: WAIT_MS });

  return {
    find,
    press,
    expectNoErrors,
    async open(route) {
      await driver.get('about:blank');
      await driver.get(address + route);
      await watchErrors();
    },
    async reload() {
      await expectNoErrors();
      await driver.navigate().refresh();
      await watchErrors();
    },
    /** Waits for a cell, in the given state if there is one. */
    cell: (grid, name, state = '') =>
      find(`[role="grid"][aria-label="${grid}"] [role="gridcell"]`, `^${name}, ${state}`),
    slider: () => find('input[type="range"]', '^Replay$'),
    /** The file that a button saves. */
    async savedBy(label) {
      await driver.executeScript(catchFile);
      await press(label);
      const [name, base64] = await driver.wait(() => driver.executeScript('return window.caught'), WAIT_MS);
      return { name, bytes: Buffer.from(base64, 'base64') };
    },
    /** What is on the clipboard, by pasting it. */
    async paste() {
      const field = await driver.executeScript(() =>
        (document.querySelector('dialog[open]') ?? document.body).appendChild(
          document.createElement('textarea'),
        ),
      );
      await field.sendKeys(Key.chord(Key.CONTROL, 'v'));
      await driver.wait(() => field.getProperty('value'), WAIT_MS, 'Nothing was pasted');
      return driver.executeScript((pasted) => (pasted.remove(), pasted.value), field);
    },
    expectStatus: (pattern) =>
      expect
        .poll(() =>
          driver.executeScript(() =>
            [...document.querySelectorAll('[role="status"]')].map((each) => each.textContent).join(' '),
          ),
        )
        .toMatch(pattern),
  };
}
