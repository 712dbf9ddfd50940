import { expect } from '@playwright/test';
import { makeLibrary } from '@/formats/record/files';
import { range } from '@/lib/lists';
import { SAMPLE_CELLS } from '../support/games';
import { idOf, soloRecord } from '../support/records';
import { downloadedBy, expectShots, importText, listedGames, rowAction } from './support/library';
import { button, expectAccessible, PHONE, test } from './support/page';

const UNFINISHED = range(17).map((number) =>
  soloRecord(['A1'], { id: idOf(number), title: `Game ${number}` }),
);

const WON = [
  soloRecord(['E5', 'J1', 'J10', ...SAMPLE_CELLS], { id: idOf(50) }),
  soloRecord(SAMPLE_CELLS, { id: idOf(51) }),
  soloRecord(['E5', ...SAMPLE_CELLS], { id: idOf(52), hinted: true }),
];

test('the library is imported once, listed in pages, and exported whole', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('#/games');
  await expect(page.getByText('No games yet')).toBeVisible();
  await importText(page, makeLibrary(UNFINISHED));
  await expect(page.getByRole('status')).toHaveText('17 games added.');
  await importText(page, makeLibrary([...UNFINISHED, { ...WON[0], version: 9 }]));
  await expect(page.getByRole('alert')).toContainText(/17 games already here.*Game 18: .*newer version/);

  await expect(listedGames(page)).toHaveCount(15);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await button(page, 'Show more').click();
  await expect(listedGames(page)).toHaveCount(17);

  await button(page, 'Export all').click();
  const { games } = JSON.parse(await downloadedBy(page, button(page, 'Export anyway')));
  expect(games).toEqual(UNFINISHED.toReversed());
});

test('a game can be renamed, exported, deleted, restored and replayed', async ({ page }) => {
  await page.goto('#/games');
  await importText(page, JSON.stringify(WON[0]));
  await (await rowAction(page, 'Rename')).click();
  await page.keyboard.type('<i>Lucky</i>');
  await page.keyboard.press('Enter');
  await expect(listedGames(page)).toHaveText([/^<i>Lucky<\/i>Won in 20 shots/]);
  expect(JSON.parse(await downloadedBy(page, await rowAction(page, 'Export')))).toEqual({
    ...WON[0],
    title: '<i>Lucky</i>',
  });

  await (await rowAction(page, 'Delete')).click();
  await expect(listedGames(page)).toHaveCount(0);
  await expect(button(page, 'Undo')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Replay' }).click();
  await expectShots(page, 20);
});

test('statistics count hinted games apart, and graph games whose review was never opened', async ({
  page,
}) => {
  await page.goto('#/games');
  await importText(page, makeLibrary(WON));
  await expect(listedGames(page)).toHaveCount(3);
  await page.getByLabel('Statistics').click();
  await expect(page.getByRole('row', { name: /Solo/ }).getByRole('cell')).toHaveText([
    '2',
    '2',
    '17',
    '18.5',
  ]);
  await expect(page.getByRole('img', { name: /^Shots wasted, oldest first: [\d.]+, [\d.]+$/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Practise: / }).first()).toHaveAttribute(
    'href',
    /practice\?reason=/,
  );
  await expectAccessible(page);
  await page.getByLabel('Show only practice').click();
  await expect(page.getByRole('row', { name: /Solo/ }).getByRole('cell')).toHaveText(['1', '1', '18', '18']);
});
