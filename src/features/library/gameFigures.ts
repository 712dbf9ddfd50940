import { leagueOf } from '@/formats/record/summarise';
import { meanOf } from '@/lib/lists';
import type { ListedGame } from '@/services/library/types';

// The figures of the Statistics page. Each function takes games latest first, and gives `null` where it has none to go on.

/** A graph shows this many of the latest games. */
export const GRAPHED_GAMES = 100;

/** Finished, or abandoned once a cell was open: played and not won. */
export const isCounted = ({ status, abandoned, hasOpened }: ListedGame): boolean =>
  status !== 'playing' || Boolean(abandoned && hasOpened);

const FEWEST_TELLING_SHOTS = 15;

/** A game that was given up early had no time to lose shots, and would pass for a good one. */
export const showsLosses = ({ shotsLost, cleared, score }: ListedGame): boolean =>
  shotsLost !== undefined && (cleared || score >= FEWEST_TELLING_SHOTS);

/** A replay: from another program, or shared by someone. */
export const isImported = ({ rules, shared }: ListedGame): boolean =>
  Boolean(shared ?? (rules.kind === 'minesweeper' && rules.imported));

export const isWon = ({ status }: ListedGame): boolean => status === 'won';

/** A group for each mode, level and set of rules, most played first. */
export function groupByMode(games: readonly ListedGame[]): ListedGame[][] {
  const groups = new Map<string, ListedGame[]>();
  for (const game of games) {
    const key = game.daily ? 'daily' : leagueOf(game);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(game);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

const scoresOf = (games: ListedGame[]): number[] =>
  games.filter((game) => game.cleared).map((game) => game.score);

const pickOf = (values: number[], pick: (a: number, b: number) => number): number | null =>
  values.length > 0 ? values.reduce((best, value) => pick(best, value)) : null;

export const bestScore = (games: ListedGame[]): number | null => pickOf(scoresOf(games), Math.min);

export function meanScore(games: ListedGame[]): number | null {
  const scores = scoresOf(games);
  return scores.length > 0 ? meanOf(scores).mean : null;
}

/** The highest 3BV a second of a win. One that took no time has no speed. */
export const bestSpeed = (games: ListedGame[]): number | null =>
  pickOf(
    games.flatMap(({ threeBV, score }) => (threeBV && score > 0 ? [(1000 * threeBV) / score] : [])),
    Math.max,
  );

/** Wins in a row: up to the latest game, and at best. */
export function streaksOf(games: ListedGame[]): { current: number; best: number } {
  let [current, best] = [0, 0];
  for (const game of [...games].reverse()) {
    current = isWon(game) ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}
