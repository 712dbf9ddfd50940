import { checkJsonSize, isObject, marksOf } from '@/formats/json';
import { fail, failAt, ok, type Result } from '@/lib/result';
import { checkRecord } from './checkRecord';
import type { CheckedRecord, GameRecord } from './types';

/** Several times the largest legal game, so that an indented copy of it still opens. */
export const MAX_RECORD_BYTES = 16_000_000;

function parseJson(text: string): Result<unknown> {
  if (text.length > MAX_RECORD_BYTES) {
    return fail({ code: 'too-large', why: 'gameText', megabytes: MAX_RECORD_BYTES / 1e6 });
  }
  const size = checkJsonSize(text);
  if (!size.ok) return failAt({ kind: 'damagedGame' }, size);
  try {
    return ok(JSON.parse(text.replace(/^\uFEFF/, '')));
  } catch {
    return fail({ code: 'not-json', why: 'game' });
  }
}

export function parseRecord(text: string): Result<CheckedRecord> {
  const value = parseJson(text);
  return value.ok ? checkRecord(value.value) : value;
}

/** JSON with a line for each field and each move, so that it reads and compares well. */
export function makeRecord({ moves, ...head }: GameRecord): string {
  const fields = Object.entries(head)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const lines = moves.map((move) => `\n    ${JSON.stringify(move)}`);
  return `{\n${fields.join('')}  "moves": [${lines.join(',')}\n  ]\n}\n`;
}

export const LIBRARY_FORMAT = 'hindsight-library';
export const LIBRARY_VERSION = 1;

/** For a library that is read whole: more of the shortest games than fit in its bytes. */
const MAX_LIBRARY_GAMES = 1_000_000;

export const LIBRARY_OPENING = `{"format":"${LIBRARY_FORMAT}","version":${LIBRARY_VERSION},"games":[`;
export const LIBRARY_CLOSING = ']}';

/** A library file from each game's JSON, a line a game. It is in parts, as no one string may hold it all. */
export const libraryParts = (games: readonly string[]): string[] => [
  LIBRARY_OPENING,
  ...games.flatMap((game, index) => [index === 0 ? '\n' : ',\n', game]),
  `\n${LIBRARY_CLOSING}\n`,
];

/** It takes unchecked values, so that even a damaged game can be carried away. */
export const makeLibrary = (games: readonly unknown[]): string =>
  libraryParts(games.map((game) => JSON.stringify(game))).join('');

export const isLibrary = (text: string): boolean =>
  new RegExp(`"format"\\s*:\\s*"${LIBRARY_FORMAT}"`).test(text);

/** Cuts the items of the top-level `games` out of the text, so that no game is parsed along with another. */
function cutOutGames(text: string): { games: string[]; rest: string } {
  const games: string[] = [];
  let opening = -1;
  let previous = 0;
  for (const { symbol, index, depth } of marksOf(text)) {
    if (opening < 0) {
      if (symbol === '[' && depth === 1 && /^.\s*"games"\s*:\s*$/.test(text.slice(previous, index)))
        opening = index;
      previous = index;
    } else if (depth === 1 || (symbol === ',' && depth === 2)) {
      const game = text.slice(previous + 1, index);
      if (depth === 2 || game.trim() !== '') games.push(game);
      previous = index;
      if (depth === 1) return { games, rest: text.slice(0, opening + 1) + text.slice(index) };
      if (games.length > MAX_LIBRARY_GAMES) break;
    }
  }
  return { games, rest: text };
}

/** The text of each game in a library or in a single game's file, still to go through `parseRecord`. */
export function splitLibrary(text: string): Result<string[]> {
  if (!isLibrary(text)) return ok([text]);
  const { games, rest } = cutOutGames(text);
  if (games.length > MAX_LIBRARY_GAMES) {
    return fail({ code: 'too-large', why: 'libraryGames', most: MAX_LIBRARY_GAMES });
  }
  if (rest === text && games.length > 0) return fail({ code: 'not-json', why: 'library' });
  const parsed = parseJson(rest);
  if (!parsed.ok) return parsed;
  const head = isObject(parsed.value) ? parsed.value : {};
  if (head.format !== LIBRARY_FORMAT) return ok([text]);
  if (typeof head.version === 'number' && head.version > LIBRARY_VERSION) {
    return fail({ code: 'newer-version', why: 'library' });
  }
  return Array.isArray(head.games) && head.games.length === 0 ? ok(games) : fail({ code: 'damaged-library' });
}
