import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);

/** `CHROMIUM_PATH`, else `chromium` on the path, else Playwright's own browser. */
export const launchOptions = { executablePath: process.env.CHROMIUM_PATH ?? onPath };
