import type { MatchView } from '../../formats/api/matches';
import { DEFAULT_TEAM_NAMES, enemyOf } from '../../rules/battleship/players';
import { isOver, moveCount, seatToMove, winnerOf } from '../../rules/battleship/standing';
import type { Seat } from '../../rules/battleship/types';
import { viewFor } from '../../rules/battleship/view';
import { IDLE_LIMIT_MS, type Match } from './match';

export function phaseOf({ game, sitters }: Match): MatchView['phase'] {
  if (isOver(game)) return 'over';
  if (!sitters[1]) return 'inviting';
  return game.deployed ? 'playing' : 'placing';
}

/** When this seat may claim the win, or `null` unless the match waits on its enemy alone. */
export function claimableAt(match: Match, seat: Seat): number | null {
  const { game } = match;
  const phase = phaseOf(match);
  const waiting =
    phase === 'playing'
      ? seatToMove(game) === enemyOf(seat)
      : phase === 'placing' && game.layouts[seat] !== null;
  return waiting ? match.activeAt + IDLE_LIMIT_MS : null;
}

function endingOf({ game, claimed }: Match): MatchView['ending'] {
  if (game.resigned !== null) return claimed ? 'claimed' : 'resigned';
  return isOver(game) ? 'sunk' : null;
}

/** Every reply and event about a match is this. It leaves out the first `from` shots. */
export function matchView(match: Match, revision: number, seat: Seat, from = 0): MatchView {
  const { id, createdAt, game, sitters, rematch } = match;
  const { rules, firstSeat, layouts, shots } = viewFor(game, seat);
  const phase = phaseOf(match);
  const player = (own: Seat): MatchView['players'][Seat] => ({
    name: sitters[own]?.name ?? DEFAULT_TEAM_NAMES[own],
    placed: game.layouts[own] !== null,
    layout: layouts[own],
  });
  return {
    id,
    revision,
    seat,
    phase,
    rules,
    players: [player(0), player(1)],
    firstSeat,
    toMove: phase === 'playing' ? seatToMove(game) : null,
    moveCount: moveCount(game),
    winner: winnerOf(game),
    ending: endingOf(match),
    createdAt,
    claimableAt: claimableAt(match, seat),
    rematch,
    from,
    shots: shots.slice(from),
  };
}
