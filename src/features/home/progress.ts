import { isPlayable } from '@/formats/record/summarise';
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

/** "Against the Captain · 12 shots". */
export function describeUnfinished(
  say: Say,
  { kind, mode, level, daily, rules, score, moveCount }: ListedGame,
): string {
  if (kind === 'minesweeper')
    return say('home.unfinished.minefield', { variant: variantName(say, rules), moves: moveCount });
  const names = {
    solo: say(daily ? 'home.unfinished.daily' : 'home.solo'),
    versus: level
      ? say('home.unfinished.level', { level: say(`level.${level}`) })
      : say('home.unfinished.computer'),
    hotseat: say('home.twoPlayers'),
    online: say('home.unfinished.friend'),
  };
  return `${names[mode]} · ${say('home.unfinished.shots', { shots: score })}`;
}
