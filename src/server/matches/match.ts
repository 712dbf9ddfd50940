import type { MatchView } from '../../formats/api/matches';
import { startGame, type RunningGame } from '../../rules/battleship/history';
import { DEFAULT_TEAM_NAMES, enemyOf } from '../../rules/battleship/players';
import { isOver, moveCount, seatToMove, winnerOf } from '../../rules/battleship/standing';
import type { Layout, Move, PerSeat, Rules, Seat } from '../../rules/battleship/types';
import { viewFor } from '../../rules/battleship/view';
import type { Journal, Referee } from '../database/journal';
import { fireVolley } from '../games/turns';

const DAY = 24 * 60 * 60 * 1000;

export const INVITATION_LIFE_MS = 7 * DAY;
const IDLE_LIMIT_MS = 7 * DAY;

export interface SeatHolder {
  name: string;
  secretHash: string;
}

export interface MatchSetup {
  id: string;
  createdAt: number;
  rules: Rules;
  firstSeat: Seat;
  /** The seats' holders, under their stored name. A rematch has both from the start, and no invitation. */
  sitters: [SeatHolder, SeatHolder | null];
  invitationHash: string | null;
}

/** Joining and placing are entries as shots are, so the one key on the table settles every race. */
export type MatchEntry = { seat: Seat; time: number } & (
  | { action: 'join'; sitter: SeatHolder }
  | { action: 'rename'; name: string }
  | { action: 'place'; layout: Layout }
  | ({ action: 'fire' } & Move)
  | { action: 'resign' | 'claim' }
  | { action: 'rematch'; id: string }
);

export interface Match extends Omit<MatchSetup, 'rules' | 'firstSeat' | 'sitters'> {
  holders: MatchSetup['sitters'];
  game: RunningGame;
  activeAt: number;
  renames: PerSeat<number>;
  claimed: boolean;
  rematch: { id: string; by: Seat } | null;
}

export type MatchJournal = Journal<MatchSetup, MatchEntry, Match>;

function withFleet(game: RunningGame, seat: Seat, layout: Layout): RunningGame {
  const layouts: PerSeat<Layout | null> = [...game.layouts];
  layouts[seat] = layout;
  return startGame({ ...game, layouts, deployed: !layouts.includes(null) });
}

function applyEntry(match: Match, entry: MatchEntry): void {
  // A new name must not put off the opponent's claim.
  if (entry.action !== 'rename') match.activeAt = entry.time;
  switch (entry.action) {
    case 'join':
      match.holders[1] = entry.sitter;
      break;
    case 'rename':
      match.holders[entry.seat] = { ...match.holders[entry.seat]!, name: entry.name };
      match.renames[entry.seat]++;
      break;
    case 'place':
      match.game = withFleet(match.game, entry.seat, entry.layout);
      break;
    case 'fire':
      fireVolley(match.game, entry);
      break;
    case 'resign':
      match.game.resigned = entry.seat;
      break;
    case 'claim':
      match.game.resigned = enemyOf(entry.seat);
      match.claimed = true;
      break;
    case 'rematch':
      match.rematch = { id: entry.id, by: entry.seat };
  }
}

export const matchReferee: Referee<MatchSetup, MatchEntry, Match> = {
  start: ({ rules, firstSeat, sitters, ...setup }) => ({
    ...setup,
    holders: sitters,
    game: startGame({ rules, firstSeat, solo: false, layouts: [null, null], deployed: false }),
    activeAt: setup.createdAt,
    renames: [0, 0],
    claimed: false,
    rematch: null,
  }),
  apply: applyEntry,
  announced: true,
};

export function phaseOf({ game, holders }: Match): MatchView['phase'] {
  if (isOver(game)) return 'over';
  if (!holders[1]) return 'inviting';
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
  const { id, createdAt, game, holders, rematch } = match;
  const { rules, firstSeat, layouts, shots } = viewFor(game, seat);
  const phase = phaseOf(match);
  const player = (own: Seat): MatchView['players'][Seat] => ({
    name: holders[own]?.name ?? DEFAULT_TEAM_NAMES[own],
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
