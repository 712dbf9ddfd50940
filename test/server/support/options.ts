import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { unwrap } from '../../../src/lib/result';
import { parseSettings } from '../../../src/server/settings';

const root = join(__dirname, '../../..');

/** A thread is outside Jest and cannot read TypeScript, so it is given a bundle. */
function startTaskThread(options) {
  const entryPoints = [join(root, 'src/server/taskThread.ts')];
  const built = buildSync({
    entryPoints,
    bundle: true,
    platform: 'node',
    packages: 'external',
    write: false,
  });
  return new Worker(built.outputFiles[0].text, { ...options, eval: true, execArgv: [] });
}

/** Serves the page's template in place of a build, which the tests of the API do not need. */
export const serverOptions = (env) => ({
  settings: unwrap(parseSettings({ PORT: '0', SIGN_IN_RATE_LIMIT: '100000', ...env })),
  pageFolder: join(root, 'public'),
  redocFile: join(root, 'node_modules/redoc/bundles/redoc.standalone.js'),
  startTaskThread,
});
