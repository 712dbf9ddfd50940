import { capitalised } from '../../lib/words';
import { NEVER } from '../../rules/battleship/gameIndex';
import { enemyOf } from '../../rules/battleship/players';
import { PRESETS } from '../../rules/battleship/presets';
import { shipsAfloat, shotsBy, winnerOf } from '../../rules/battleship/standing';
import type { Rules, Seat } from '../../rules/battleship/types';
import { rulesKey } from './compareRecords';
import { makeThumbnail } from './thumbnail';
import type { BattleshipRecord, CheckedBattleship, GameSummary } from './types';

function variantOf(rules: Rules): string {
  const preset = Object.entries(PRESETS).find(([, other]) => rulesKey(other) === rulesKey(rules));
  return preset
    ? capitalised(preset[0])
    : `Custom ${rules.width}×${rules.height}${rules.salvo ? ' salvo' : ''}`;
}

function defaultName({ mode, seats, daily, challenge }: BattleshipRecord): string {
  if (daily) return `Daily puzzle ${daily}`;
  if (challenge) return `Challenge from ${challenge.name}`;
  return mode === 'solo' ? `${seats[0].name}, solo` : `${seats[0].name} vs ${seats[1].name}`;
}

/** Whose result, score and accuracy a summary gives: the keeper's, or the winner's of two on one device. */
export const playerSeatOf = ({ record, game }: CheckedBattleship): Seat =>
  record.mode === 'hotseat' ? (winnerOf(game) ?? 0) : (record.ownSeat ?? 0);

export function summariseBattleship(checked: CheckedBattleship): GameSummary {
  const { record, game } = checked;
  const { id, kind, mode, seats, createdAt, practice, hinted, daily } = record;
  const { level } = seats[1];
  const winner = winnerOf(game);
  const player = playerSeatOf(checked);
  const { firedAt } = game.waters[enemyOf(player)];
  return {
    id,
    kind,
    name: record.title ?? defaultName(record),
    mode,
    variant: variantOf(record.rules),
    ...(level && { level }),
    createdAt,
    playedAt: record.moves.at(-1)?.time ?? createdAt,
    status: winner === null ? 'playing' : winner === player ? 'won' : 'lost',
    ...(winner !== null && mode !== 'solo' && { winner: seats[winner].name }),
    moveCount: record.moves.length,
    score: shotsBy(game, player),
    cleared: shipsAfloat(game, enemyOf(player)) === 0,
    practice,
    hinted,
    ...(daily && { daily }),
    thumbnail: makeThumbnail(record.rules, (cell) =>
      firedAt[cell] === NEVER ? 0 : game.shots[firedAt[cell] - 1].outcome === 'miss' ? 1 : 2,
    ),
  };
}
