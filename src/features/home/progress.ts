import { isPlayable } from '@/formats/record/summarise';
import { capitalised, counted } from '@/lib/words';
import { LEVELS, type Level } from '@/rules/battleship/players';
import type { ListedGame } from '@/services/library/types';
import { variantName } from '@/words/names';
import type { Say } from '@/words/words';

// What the home page makes of the games played so far.

/** The unfinished game that was played last. */
export const gameToContinue = (games: readonly ListedGame[]): ListedGame | undefined =>
  games
    .filter((game) => isPlayable(game) && !game.abandoned)
    .sort((a, b) => b.playedAt - a.playedAt)
    .at(0);

/** "Against the Captain · 12 shots so far". */
export function describeUnfinished(
  say: Say,
  { kind, mode, level, daily, rules, score, moveCount }: ListedGame,
): string {
  if (kind === 'minesweeper')
    return `Minesweeper, ${variantName(say, rules)} · ${counted(moveCount, 'move')}`;
  const names = {
    solo: daily ? 'Daily puzzle' : 'Solo',
    versus: `Against the ${level ? capitalised(level) : 'computer'}`,
    hotseat: 'Two players',
    online: 'Against a friend',
  };
  return `${names[mode]} · ${counted(score, 'shot')}`;
}

const WINS_TO_MOVE_UP = 3;

export interface Promotion {
  wins: number;
  next: Level;
}

/** The level to try next: once this one has been beaten a few times, and no harder one yet. */
export function promotionFrom(level: Level, games: readonly ListedGame[]): Promotion | null {
  const winsOver = (beaten: Level): number =>
    games.filter((game) => game.level === beaten && game.status === 'won' && !game.practice).length;
  const harder = LEVELS.slice(LEVELS.indexOf(level) + 1);
  const wins = winsOver(level);
  const isDue = wins >= WINS_TO_MOVE_UP && harder.length > 0 && !harder.some(winsOver);
  return isDue ? { wins, next: harder[0] } : null;
}
