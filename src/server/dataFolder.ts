import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where this system keeps a program's data for its user. */
export function dataFolder(env: NodeJS.Dict<string>, platform = process.platform): string {
  if (env.XDG_DATA_HOME) return join(env.XDG_DATA_HOME, 'hindsight');
  if (platform === 'win32') return join(env.LOCALAPPDATA ?? join(homedir(), 'AppData/Local'), 'hindsight');
  return join(homedir(), platform === 'darwin' ? 'Library/Application Support' : '.local/share', 'hindsight');
}
