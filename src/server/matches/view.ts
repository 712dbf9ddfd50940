import type { MatchView } from '@/formats/api/matches';
import { DEFAULT_TEAM_NAMES } from '@/rules/battleship/players';
import { isOver, moveCount, seatToMove } from '@/rules/battleship/standing';
import type { PerSeat, Seat } from '@/rules/battleship/types';
import { viewFor } from '@/rules/battleship/view';
import type { Watch } from '@/server/live/watch';
import { claimableAt, deadlineOf, matchKey, matchWinner, phaseOf, seriesOf, type Match } from './match';

function endingOf({ game, forfeit }: Match): MatchView['ending'] {
  if (game.resigned !== null) return forfeit ?? 'resigned';
  return isOver(game) ? 'sunk' : null;
}

export function presentIn(watch: Watch, key: string): PerSeat<boolean> {
  const isHere = watch.presenceIn(key);
  return [isHere(0), isHere(1)];
}

/** Every reply and event about a match is this. It leaves out the first `from` shots. An onlooker is `null`. */
export function matchView(
  watch: Watch,
  match: Match,
  revision: number,
  viewer: Seat | null,
  from = 0,
): MatchView {
  const { id, createdAt, game, holders, rematch } = match;
  const { rules, firstSeat, layouts, shots } = viewFor(game, viewer);
  const seat = viewer ?? 0;
  const phase = phaseOf(match);
  const deadline = deadlineOf(match, watch.outages);
  const player = (own: Seat): MatchView['players'][Seat] => ({
    name: holders[own]?.name ?? DEFAULT_TEAM_NAMES[own],
    bot: holders[own]?.bot ?? false,
    placed: game.layouts[own] !== null,
    layout: match.isSealed && own !== viewer ? null : layouts[own],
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
    winner: matchWinner(match),
    ending: endingOf(match),
    createdAt,
    claimableAt: match.room ? null : claimableAt(match, seat),
    room: match.room,
    rematch,
    offeredBy: match.offeredBy,
    strangers: match.strangers,
    invited: match.invited,
    series: seriesOf(match),
    timeLimit: match.timeLimit,
    deadline,
    timeLeft: deadline && Math.max(0, deadline - watch.now()),
    present: presentIn(watch, matchKey(id).key),
    reactions: [...match.reactions],
    from,
    shots: shots.slice(from),
  };
}
