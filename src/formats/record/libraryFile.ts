import { fail, ok, type Result } from '../../lib/result';
import { parseJson } from './checkRecord';

export const LIBRARY_FORMAT = 'hindsight-library';
export const LIBRARY_VERSION = 1;

/** Room for tens of thousands of usual games. */
export const MAX_LIBRARY_BYTES = 256_000_000;

/** A line a game. It takes unchecked values, so that even a damaged game can be carried away. */
export const makeLibrary = (games: readonly unknown[]): string =>
  `{"format":"${LIBRARY_FORMAT}","version":${LIBRARY_VERSION},"games":[${games.map((game) => `\n${JSON.stringify(game)}`).join(',')}\n]}\n`;

export const isLibrary = (text: string): boolean =>
  new RegExp(`"format"\\s*:\\s*"${LIBRARY_FORMAT}"`).test(text);

/** The games in a library or in a single game's file. Each is still to go through `checkRecord`. */
export function parseLibrary(text: string): Result<unknown[]> {
  const parsed = parseJson(text);
  if (!parsed.ok) return parsed;
  const { format, version, games } = Object(parsed.value) as Record<string, unknown>;
  if (format !== LIBRARY_FORMAT) return ok([parsed.value]);
  if (typeof version === 'number' && version > LIBRARY_VERSION) {
    return fail(
      'newer-version',
      'This library is from a newer version of Hindsight. Update Hindsight to open it.',
    );
  }
  return Array.isArray(games)
    ? ok(games)
    : fail('damaged-library', 'This library is damaged: it has no list of games.');
}
