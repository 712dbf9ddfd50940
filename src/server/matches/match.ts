import { startGame, type RunningGame } from '../../rules/battleship/history';
import { enemyOf } from '../../rules/battleship/players';
import type { Layout, Move, PerSeat, Rules, Seat } from '../../rules/battleship/types';
import type { Journal, Referee } from '../database/journal';
import { fireVolley } from '../games/turns';

const DAY = 24 * 60 * 60 * 1000;

export const INVITATION_LIFE_MS = 7 * DAY;
export const IDLE_LIMIT_MS = 7 * DAY;

export interface Sitter {
  name: string;
  secretHash: string;
}

export interface MatchSetup {
  id: string;
  createdAt: number;
  rules: Rules;
  firstSeat: Seat;
  /** Both seats are taken from the start in a rematch, which has no invitation. */
  sitters: [Sitter, Sitter | null];
  invitationHash: string | null;
}

/** Joining and placing are entries as shots are, so the one key on the table settles every race. */
export type MatchEntry = { seat: Seat; time: number } & (
  | { action: 'join'; sitter: Sitter }
  | { action: 'rename'; name: string }
  | { action: 'place'; layout: Layout }
  | ({ action: 'fire' } & Move)
  | { action: 'resign' | 'claim' }
  | { action: 'rematch'; id: string }
);

export interface Match extends Omit<MatchSetup, 'rules' | 'firstSeat'> {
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
      match.sitters[1] = entry.sitter;
      break;
    case 'rename':
      match.sitters[entry.seat] = { ...match.sitters[entry.seat]!, name: entry.name };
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
  start: ({ rules, firstSeat, ...setup }) => ({
    ...setup,
    game: startGame({ rules, firstSeat, solo: false, layouts: [null, null], deployed: false }),
    activeAt: setup.createdAt,
    renames: [0, 0],
    claimed: false,
    rematch: null,
  }),
  apply: applyEntry,
  announced: true,
};
