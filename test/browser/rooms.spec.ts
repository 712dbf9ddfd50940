import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { SMALL_CELLS } from '../server/support/roomPages';
import { test } from './support/ownServer';
import { button, cell, expectAccessible, expectNoScrolling, grid, labelsOf, PHONE } from './support/page';

const LAPTOP = { width: 1280, height: 800 };
const TALL_PHONE = { width: 390, height: 844 };

const link = (page, name) => page.getByRole('link', { name, exact: true }).first();
const rows = (page) => page.getByRole('list', { name: 'Standings' }).getByRole('listitem');

async function join(page, name) {
  await page.getByLabel('Your team name').fill(name);
  await button(page, 'Join the room').click();
  await expect(page.getByRole('status')).toContainText(`You are in, as ${name}.`);
}

async function fire(page, name) {
  await cell(page, name).press('Enter');
  await expect(cell(page, name)).toHaveAttribute('aria-label', /, (miss|hit|sunk)/);
}

/** Fires at each cell that is still unknown until the fleet is sunk, and gives the cells that held it. */
async function sweep(page) {
  for (const name of SMALL_CELLS) {
    if (/unknown/.test(await cell(page, name).getAttribute('aria-label'))) await fire(page, name);
    const hits = (await labelsOf(page)).filter((label) => /, (hit|sunk)/.test(label));
    if (hits.length === 7) return hits.map((label) => label.split(',')[0]);
  }
}

test('a host, two phones and a projector play a whole room, through a reload and a killed server', async ({
  server,
  openDevice,
}) => {
  test.slow();
  const host = await openDevice(`${server.homeAddress}#/room`, LAPTOP);
  await host.getByLabel('Name of the room').fill('Friday cup');
  await host.getByLabel('Small board').check();
  await expectAccessible(host);
  await button(host, 'Make the room').click();
  const invitation = await host.getByLabel('Link', { exact: true }).inputValue();
  await button(host, 'Show on a projector').click();
  const projector = await openDevice(
    await host.getByRole('dialog').getByRole('textbox').inputValue(),
    LAPTOP,
  );
  await host.keyboard.press('Escape');

  const owls = await openDevice(invitation, PHONE);
  await expectAccessible(owls);
  await join(owls, 'Owls');
  const otters = await openDevice(`${server.homeAddress}#/room`, TALL_PHONE);
  await otters
    .getByLabel('Invitation code')
    .fill(await projector.getByRole('group', { name: 'Invitation code' }).innerText());
  await button(otters, 'Find the room').click();
  await join(otters, 'Otters');
  await expect(rows(projector)).toHaveText([/Owls/, /Otters/]);

  await button(host, 'Start round 1').click();
  await fire(owls, 'F6');
  await expectNoScrolling(owls);
  await owls.reload();
  await expect(cell(owls, 'F6')).toHaveAttribute('aria-label', /, (miss|hit)/);
  await server.kill();
  await cell(owls, 'F5').press('Enter');
  await server.revive();
  await expect(cell(owls, 'F5')).toHaveAttribute('aria-label', /, (miss|hit|sunk)/);
  const fleet = await sweep(owls);
  await expect(rows(projector)).toHaveText([/Owls\s+\d+ shots/, /Otters\s+7 hits to go/]);
  await expect(owls.getByText('1st of 2')).toBeInViewport();
  await expect(projector.getByRole('grid')).toHaveCount(0);
  await expect(rows(otters)).toHaveText([/Owls\s+\d+ shots/, /Otters\s+7 hits to go/]);
  await expectAccessible(otters);
  for (const name of fleet) await fire(otters, name);
  await expect(rows(projector)).toHaveText([/Otters\s+7 shots 2 points/, /Owls.*1 point/]);
  await expect(button(owls, 'Share')).toBeVisible();
  await expectNoScrolling(owls);
  await expect(projector.getByText(/^Admiral: \d+$/)).toBeVisible();
  await expectAccessible(projector);
  await expectAccessible(host);

  await button(host, 'Start round 2').click();
  await expect(cell(otters, fleet[0])).toHaveAttribute('aria-label', /unknown/);
  await fire(otters, 'A1');
  await button(host, 'End the round now').click();
  await button(host, 'Yes, end it').click();
  await expect(owls.getByRole('status')).toContainText('Waiting for the host to start round 3.');
  await button(host, 'Finish here').click();
  await button(host, 'Yes, end it').click();
  await expect(projector.getByRole('status')).toHaveText('Otters won!');
  await expect(owls.getByRole('status')).toHaveText('Otters won! You came 2nd.');

  const downloading = host.waitForEvent('download');
  await button(host, 'Download results (CSV)').click();
  const table = readFileSync(await (await downloading).path(), 'utf8');
  expect(table.match(/Otters|Owls/g)).toHaveLength(4);

  await link(owls, 'See round 1').click();
  await expect(cell(owls, 'C3', 'The true odds')).toHaveAttribute('aria-label', /\d+%/);
  await expectAccessible(owls);
  await button(owls, 'Replay the game of Otters').click();
  await expect(grid(owls)).toBeVisible();
  await otters.goto(`${server.homeAddress}#/games`);
  await expect(otters.getByRole('heading', { name: /Otters/ })).toHaveCount(2);
});
