import fastifyStatic from '@fastify/static';
import { expect } from '@playwright/test';
import Fastify from 'fastify';
import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SAMPLE_CELLS } from '../support/games';
import { expectShots, fireAt, listedGames } from './support/library';
import { button, expectAccessible, grid, PHONE, test as base, withSettings } from './support/page';

/** A plain static host, serving a copy of the build from a folder below its root. */
const test = base.extend({
  host: async ({ browserName }, provide, { outputDir }) => {
    const root = join(outputDir, browserName);
    await cp(join(__dirname, '../../dist/page'), root, { recursive: true });
    const server = Fastify({ forceCloseConnections: true }).register(fastifyStatic, {
      root,
      prefix: '/play/',
    });
    await provide({
      root,
      address: `${await server.listen({ host: '127.0.0.1', port: 0 })}/play/`,
      stop: () => server.close(),
    });
    await server.close();
  },
});

test.use({ serviceWorkers: 'allow' });

async function visit(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** The new version has a new page, and none of the old scripts that load on demand. */
async function publish(host) {
  const edit = async (name, change) =>
    writeFile(join(host.root, name), change(await readFile(join(host.root, name), 'utf8')));
  await edit('index.html', (html) => html.replace('<html', '<html data-version="2"'));
  await edit('service-worker.js', (code) =>
    code
      .replace(/(url:"index.html",revision:")/, '$1new')
      .replace(/\{url:"assets\/(\d|engine|inspector|pictures)[^}]*\},?/g, ''),
  );
}

async function release(page, host) {
  await publish(host);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
}

test('after one visit it installs, and everything local works with the host gone', async ({ page, host }) => {
  await withSettings(page, { pace: 'instant' });
  await visit(page, host.address);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await host.stop();

  await page.goto(`${host.address}?from=home-screen#/versus?level=admiral`);
  await button(page, 'Start').click();
  await fireAt(page, ['E5']);
  await expectShots(page, 2);
  await page.reload();
  await expectShots(page, 2);
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(listedGames(page)).toHaveCount(1);
});

test('a language never used before can be chosen with the host gone, and is kept', async ({ page, host }) => {
  await visit(page, host.address);
  await host.stop();
  await button(page, 'Options').click();
  await page.getByLabel('Language').selectOption('Español');
  await expect(page.getByLabel('Idioma')).toHaveValue('es');

  await page.reload();
  await expect(button(page, 'Opciones')).toBeVisible();
  const manifest = await page
    .locator('link[rel="manifest"]')
    .evaluate(async ({ href }) => (await fetch(href)).json());
  expect(manifest.lang).toBe('es');
});

test('How to play leads to the manual, whose every link and picture works with the host gone', async ({
  page,
  host,
}) => {
  test.slow();
  await page.setViewportSize(PHONE);
  await visit(page, host.address);
  await host.stop();
  await page.getByRole('button', { name: /^How to play/ }).click();
  await page.getByRole('link', { name: 'Read the manual' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Playing Battleship');
  await expectAccessible(page);

  const found = new Set([page.url(), `${host.address}redux-tour.html`]);
  for (const address of found) {
    await page.goto(address);
    const { links, isWhole, fits } = await page.evaluate(() => ({
      links: [...document.links].map(({ href }) => href),
      isWhole: [...document.images].every(({ naturalWidth }) => naturalWidth > 0),
      fits: document.documentElement.scrollWidth <= innerWidth,
    }));
    expect({ address, isWhole, fits }).toEqual({ address, isWhole: true, fits: true });
    for (const link of links) if (link !== host.address) found.add(link);
  }
  const players = await readdir(join(__dirname, '../../docs/players'));
  expect(found.size).toBe(players.filter((name) => name.endsWith('.md')).length + 1);
  await page.getByRole('link', { name: 'Back to Hindsight' }).click();
  await expect(button(page, 'Play the computer')).toBeVisible();
});

test('an update neither reloads a game nor strands its tab, and starts once the tab closes', async ({
  page,
  context,
  host,
}) => {
  await visit(page, `${host.address}#/solo/sample`);
  await fireAt(page, ['A1']);
  await page.evaluate(() => (globalThis.sameLoad = true));

  await release(page, host);
  await host.stop();

  await fireAt(page, ['B1']);
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(listedGames(page)).toHaveText([/2 moves/]);
  expect(await page.evaluate(() => globalThis.sameLoad)).toBe(true);

  await page.close();
  await expect(async () => {
    const next = await context.newPage();
    await next.goto(host.address);
    const version = await next.locator('html').getAttribute('data-version');
    await next.close();
    expect(version).toBe('2');
  }).toPass();
});

const expectNewVersion = (page) => expect(page.locator('html')).toHaveAttribute('data-version', '2');

test('Update starts the new version with every game, and leaves another tab to play on', async ({
  page,
  context,
  host,
}) => {
  await visit(page, `${host.address}#/games`);
  const other = await context.newPage();
  await visit(other, `${host.address}#/solo/sample`);
  await fireAt(other, ['A1']);
  await expect(button(page, 'Update')).toHaveCount(0);
  await release(page, host);

  await page.reload();
  await expect(button(page, 'Update')).toBeVisible();
  await expectAccessible(page);
  await expect(button(other, 'Update')).toHaveCount(0);
  await button(page, 'Update').click();
  await expectNewVersion(page);
  await expect(listedGames(page)).toHaveText([/1 move/]);
  await expect(button(page, 'Update')).toHaveCount(0);

  await fireAt(other, ['B1']);
  await other.getByRole('link', { name: 'Hindsight' }).click();
  await button(other, 'Update').click();
  await expectNewVersion(other);
  await expect(listedGames(page)).toHaveText([/2 moves/]);
});

test('after Update, another tab still gets the scripts of its own version', async ({
  page,
  context,
  host,
}) => {
  await visit(page, host.address);
  const other = await context.newPage();
  await visit(other, `${host.address}#/solo/sample`);
  await grid(other).waitFor();
  await release(page, host);
  await button(page, 'Update').click();
  await expectNewVersion(page);
  await host.stop();

  await fireAt(other, SAMPLE_CELLS);
  await button(other, 'Review').click();
  await button(other, 'Show the sum').click();
  // This figure comes from a second worker, which starts only now.
  await expect(other.getByText(/fleet lasts about/).first()).toBeAttached({ timeout: 60_000 });
  await button(other, 'Inspector').click();
  await expect(other.locator('#inspector')).toContainText('shotFired');
  await other.evaluate(() => (location.hash = '#/minesweeper'));
  await expect(other.getByRole('heading', { name: 'Minesweeper', level: 1 })).toBeVisible();
  await expect(other.locator('html')).not.toHaveAttribute('data-version');
});

test('where a newer version has the storage, Update gets it, once the unsaved game is in a file', async ({
  page,
  host,
}) => {
  await page.setViewportSize(PHONE);
  await visit(page, `${host.address}#/solo/sample`);
  await fireAt(page, ['A1']);
  await page.evaluate(() => new Promise((resolve) => (indexedDB.open('hindsight', 99).onsuccess = resolve)));
  await fireAt(page, ['B1']);
  await expect(page.getByRole('alert')).toContainText('Press Update');
  await publish(host);

  await button(page, 'Update').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('dialog').getByRole('button', { name: 'Export' }).click(),
  ]);
  expect(JSON.parse(await readFile(await file.path(), 'utf8')).games[0].moves).toHaveLength(2);
  await button(page, 'Update').click();
  await expectNewVersion(page);
  await expectShots(page, 2);
});
