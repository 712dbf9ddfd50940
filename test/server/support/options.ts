import { join } from 'node:path';
import { unwrap } from '../../../src/lib/result';
import { parseSettings } from '../../../src/server/settings';

const root = join(__dirname, '../../..');

/** Serves the page's template in place of a build, which the tests of the API do not need. */
export const serverOptions = (env) => ({
  settings: unwrap(parseSettings({ PORT: '0', SIGN_IN_RATE_LIMIT: '100000', ...env })),
  pageFolder: join(root, 'public'),
  redocFile: join(root, 'node_modules/redoc/bundles/redoc.standalone.js'),
});
