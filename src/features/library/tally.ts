import { variantKey } from '../../formats/record/summarise';
import { meanOf } from '../../lib/statistics';
import type { ListedGame } from '../../services/library/types';
import { modeOf } from './describeGame';

interface Tally {
  mode: string;
  games: number;
  /** `null` where both players are at this device, so that a win is nobody's in particular. */
  wins: number | null;
  /** Of the boards that were cleared, or `null` if none was. */
  best: number | null;
  mean: number | null;
}

export const isAssisted = ({ practice, hinted }: ListedGame): boolean => practice || hinted;

function tallyOf(games: ListedGame[]): Tally {
  const scores = games.filter((game) => game.cleared).map((game) => game.score);
  return {
    mode: modeOf(games[0]),
    games: games.length,
    wins: games[0].mode === 'hotseat' ? null : games.filter((game) => game.status === 'won').length,
    best: scores.length > 0 ? scores.reduce((best, score) => Math.min(best, score)) : null,
    mean: scores.length > 0 ? meanOf(scores).mean : null,
  };
}

/** A line for each mode, level and set of rules among finished games of one kind, most played first. */
export function tallyByMode(games: readonly ListedGame[]): Tally[] {
  const groups = new Map<string, ListedGame[]>();
  for (const game of games) {
    const key = game.daily ? 'daily' : [game.mode, game.level, variantKey(game.rules)].join();
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(game);
  }
  return [...groups.values()].map(tallyOf).sort((a, b) => b.games - a.games);
}
