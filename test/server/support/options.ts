import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { noGuessLayout } from '@/engine/minesweeper/noGuess';
import { parseSettings } from '@/server/settings';
import { bundleOf } from './bundle';

const root = join(__dirname, '../../..');

const startTaskThread = (options) =>
  new Worker(bundleOf(join(root, 'src/server/taskThread.ts')), { ...options, eval: true, execArgv: [] });

/**
 * Serves the page's template in place of a build, which the tests of the API do not need. Sign-in is open, so
 * that a test adds a device in one call; `SIGN_IN: ''` gives the default.
 */
export const serverOptions = (env) => ({
  settings: parseSettings({ PORT: '0', SIGN_IN: 'open', SIGN_IN_RATE_LIMIT: '100000', ...env }),
  pageFolder: join(root, 'public'),
  redocFile: join(root, 'node_modules/redoc/bundles/redoc.standalone.js'),
  startTaskThread,
  noGuessLayout,
});
