import { expect } from '@playwright/test';
import { BUDGET_BYTES, weighFirstShot } from './support/firstShot';
import { test } from './support/page';

for (const route of ['#/', '#/solo/sample']) {
  test(`the first shot from ${route} is within the size budget`, async ({ page }) => {
    expect(await weighFirstShot(page, route)).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}
