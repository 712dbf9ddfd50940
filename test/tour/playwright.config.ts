import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. Selenium drives the system's own browsers.
export default defineConfig({
  outputDir: '../../test-results/tour',
  timeout: 300_000,
  expect: { timeout: 60_000 },
  workers: 1,
  forbidOnly: true,
  reporter: [['list'], ['json', { outputFile: '../../test-results/tour.json' }]],
  projects: [{ name: 'webkit' }, { name: 'firefox' }],
});
