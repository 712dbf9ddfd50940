import { markAt, NEVER } from '../../rules/minesweeper/gameIndex';
import { variantOf } from '../../rules/minesweeper/levels';
import { runsBackwards } from '../../rules/minesweeper/score';
import { statusOf, timeAt } from '../../rules/minesweeper/standing';
import { makeThumbnail } from './thumbnail';
import type { CheckedMinesweeper, GameSummary } from './types';

export function summariseMinesweeper({ record, game }: CheckedMinesweeper): GameSummary {
  const { id, kind, title, createdAt, practice, hinted, moves } = record;
  const status = statusOf(game);
  const variant = variantOf(game);
  return {
    id,
    kind,
    name: title ?? `Minesweeper, ${variant}`,
    mode: 'solo',
    variant,
    createdAt,
    playedAt: moves.at(-1)?.time ?? createdAt,
    status,
    moveCount: moves.length,
    score: timeAt(game),
    cleared: status === 'won',
    practice: practice || runsBackwards(record),
    hinted,
    thumbnail: makeThumbnail(game.rules, (cell) =>
      markAt(game, cell) === 'flag' ? 2 : Number(game.openedAt[cell] !== NEVER),
    ),
  };
}
