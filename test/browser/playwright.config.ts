import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/chromium';

const port = Number(process.env.TEST_PORT ?? 8391);

export default defineConfig({
  outputDir: '../../test-results/browser',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  forbidOnly: true,
  reporter: [['list'], ['json', { outputFile: '../../test-results/browser.json' }]],
  use: { baseURL: `http://127.0.0.1:${port}/`, launchOptions, serviceWorkers: 'block' },
  webServer: {
    command: `node dist/cli/hindsight.js --port ${port}`,
    cwd: '../..',
    // Playwright empties its output folder before each run, so the database starts empty too.
    env: {
      DATABASE_URL: 'file:test-results/browser/server.db',
      LOG_LEVEL: 'warn',
      SIGN_IN_RATE_LIMIT: '1000',
    },
    port,
  },
});
