import { expect } from '@playwright/test';
import { cellName } from '@/lib/coordinates';
import { shipCells } from '@/rules/battleship/placement';
import { CLASSIC } from '@/rules/battleship/presets';
import { dailyFleet } from '@/rules/battleship/randomLayout';
import links from '../fixtures/records/v1-links.json';
import { SAMPLE_CELLS } from '../support/games';
import { expectShots, fireAt, linkField, listedGames, rowAction } from './support/library';
import { button, cell, expectAccessible, labelsOf, PHONE, slider, test, withSettings } from './support/page';

const NAME = '<img src=x> Ада';

async function winSample(page, misses) {
  await withSettings(page, { teamNames: [NAME, 'Red Team'] });
  await page.goto('#/solo/sample');
  await fireAt(page, [...misses, ...SAMPLE_CELLS]);
  await button(page, 'Share').click();
}

async function inFreshProfile(browser, address) {
  const page = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await page.goto(address);
  return page;
}

test('a replay link opens in a fresh profile, at the chosen shot, and saves nothing', async ({
  page,
  browser,
}) => {
  await page.setViewportSize(PHONE);
  await winSample(page, ['E5', 'J10']);
  for (const step of ['999', '-3', '2.5']) {
    await page.getByLabel('Open at shot').fill(step);
    await expect(page.getByRole('alert')).toContainText('a whole number from 0 to 19');
    await expect(page.getByRole('alert')).toBeInViewport();
  }
  await page.getByLabel('Open at shot').fill('4');
  await expectAccessible(page);
  const link = await linkField(page).inputValue();
  await button(page, 'Close').click();
  await slider(page).fill('4');

  const friend = await inFreshProfile(browser, link);
  await expectShots(friend, 4);
  await expect(slider(friend)).toHaveAttribute('max', '19');
  expect(await labelsOf(friend)).toEqual(await labelsOf(page));
  await friend.reload();
  await expectShots(friend, 4);
  await friend.getByRole('link', { name: 'Games' }).click();
  await expect(friend.getByText('No games yet')).toBeVisible();

  const changed = link.slice(0, -20) + (link.at(-20) === 'A' ? 'B' : 'A') + link.slice(-19);
  for (const broken of [
    link.slice(0, -1),
    link.slice(0, -30),
    changed,
    `${link}%`,
    link.replace(/[^/]+$/, ''),
  ]) {
    await friend.goto(broken);
    await expect(friend.getByRole('alert')).toContainText('Part of this link is missing');
    await expect(friend.getByRole('grid')).toHaveCount(0);
  }
});

test('a link opened over a game in progress opens at its shot, and Back returns to that game', async ({
  page,
}) => {
  await page.goto('#/solo/sample');
  await fireAt(page, ['A1']);
  for (let visit = 0; visit < 2; visit++) {
    await page.goto(`#/replay/${links.versus}`);
    await expectShots(page, 12);
    await page.goBack();
    await expectShots(page, 1);
  }
});

test('a friend plays the same fleet, and both can compare scores', async ({ page, browser }) => {
  await winSample(page, ['E5', 'J10']);
  await page.getByLabel('Play this fleet').click();
  const challenge = await linkField(page).inputValue();

  const friend = await inFreshProfile(browser, challenge);
  await expect(friend.getByRole('status')).toContainText(`Beat ${NAME}’s 19 shots`);
  expect(new Set((await labelsOf(friend)).map((label) => label.split(', ')[1]))).toEqual(
    new Set(['unknown']),
  );
  await fireAt(friend, SAMPLE_CELLS.slice(0, 3));
  await friend.goto(challenge);
  await expectShots(friend, 3);
  await fireAt(friend, SAMPLE_CELLS.slice(3));
  await expect(friend.getByRole('main')).toContainText(`You beat ${NAME} by 2 shots: 17 to 19.`);

  await button(friend, 'Share').click();
  await page.goto(await linkField(friend).inputValue());
  await expect(page.getByRole('main')).toContainText(`Blue Team beat ${NAME} by 2 shots: 17 to 19.`);

  await page.goto(challenge);
  await fireAt(page, SAMPLE_CELLS);
  await expect(page.getByRole('main')).toContainText('This was practice');
});

test('a fleet that you placed can be sent to a friend', async ({ page, browser }) => {
  await page.goto('#/versus');
  await button(page, 'Start').waitFor();
  const ships = (await labelsOf(page, 'Your fleet')).filter((label) => label.includes('ship '));
  await button(page, 'Challenge a friend').click();

  const friend = await inFreshProfile(browser, await linkField(page).inputValue());
  await fireAt(
    friend,
    ships.map((label) => label.split(',')[0]),
  );
  await expect(friend.getByRole('main')).toContainText('sank the fleet from Blue Team in 17 shots');
});

test("the daily puzzle has the date's fleet, a result without spoilers, and one attempt", async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setFixedTime(new Date(2027, 0, 1, 12));
  const fleet = dailyFleet('2027-01-01').flatMap((placement, ship) => shipCells(CLASSIC, ship, placement));
  await page.goto('#/daily');
  await fireAt(page, ['A10', ...fleet.map((part) => cellName(CLASSIC, part))]);
  await button(page, 'Share').click();
  await expect(page.getByLabel('Your result')).toBeVisible();
  await button(page, 'Copy').first().click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Hindsight 2027-01-01\nSunk in 18 shots\. The Admiral needs about \d\d\n[🟩🟦🟨🟧🟥]{10}\nhttp.*#\/daily$/u,
  );
  await expect(linkField(page)).toHaveValue(/#\/replay\//);
  await expectAccessible(page);

  await page.goto('#/daily');
  await expectShots(page, 18);
  await page.goto('#/games');
  await (await rowAction(page, 'Delete')).click();
  await expect(listedGames(page)).toHaveCount(0);
  await page.goto('#/daily');
  await cell(page, 'A1').click();
  await page.goto('#/games');
  await expect(listedGames(page)).toHaveText([/Daily puzzle, practice/]);
  await page.goto('#/daily');
  await expectShots(page, 1);
});
