import { expect } from '@playwright/test';
import { test } from './support/ownServer';
import { button, expectAccessible, PHONE } from './support/page';

test('Play anyone outlasts a reload, passes over a closed page, and pairs two that are open', async ({
  server,
  openDevice,
}) => {
  test.slow();
  async function wait(name) {
    const page = await openDevice(`${server.address}#/match`, PHONE);
    await page.getByLabel('Team name').fill(name);
    await page.getByRole('button', { name: 'Play anyone' }).dblclick();
    await expect(button(page, 'Stop waiting').or(button(page, 'Start'))).toBeVisible();
    return page;
  }
  await (await wait('Gone')).close();
  const owls = await wait('Owls');
  await owls.reload();
  await expect(owls.getByText('Nobody else is waiting')).toBeVisible({ timeout: 15_000 });
  await expectAccessible(owls);
  const foxes = await wait('Foxes');
  await expect(owls.getByText('Foxes is here')).toBeVisible({ timeout: 15_000 });
  await expect(foxes.getByText('Owls is here')).toBeVisible({ timeout: 15_000 });

  await button(foxes, 'Options').click();
  await expect(foxes.getByRole('dialog').getByLabel('Language')).toBeVisible();
  await expect(foxes.getByLabel('Team name')).toHaveCount(0);
});
