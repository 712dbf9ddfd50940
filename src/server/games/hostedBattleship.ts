import type { MoveRequest, Progress } from '@/formats/api/games';
import { newSoloRecord } from '@/formats/record/record';
import type { BattleshipRecord, Envelope } from '@/formats/record/types';
import { movesOf, type RunningGame } from '@/rules/battleship/history';
import { isOver, moveCount, winnerOf } from '@/rules/battleship/standing';
import type { Move, Rules, Shot } from '@/rules/battleship/types';
import { viewFor } from '@/rules/battleship/view';
import { Refusal } from '@/server/refusal';
import { fireVolley, gameOver, legalVolley, placeFleetAtRandom, refuseStale } from './turns';

export interface HostedBattleship {
  kind: 'battleship';
  game: RunningGame;
  playedAt: number;
  lastShots: Shot[];
}

export type BattleshipEntry = ({ action: 'fire' } & Move) | { action: 'resign'; time: number };

export const newBattleship = (envelope: Envelope, rules: Rules): BattleshipRecord => ({
  ...newSoloRecord(rules, placeFleetAtRandom(rules)),
  ...envelope,
});

export function decideBattleship(
  { game }: HostedBattleship,
  { after, action, cells }: MoveRequest,
  time: number,
): BattleshipEntry {
  refuseStale(after, moveCount(game));
  if (isOver(game)) throw gameOver();
  if (action === 'resign') return { action, time };
  if (action === 'fire') return { action, ...legalVolley(game, { seat: 0, cells, time }) };
  throw new Refusal({ code: 'wrong-action', why: 'battleship', action });
}

export function applyBattleship(state: HostedBattleship, entry: BattleshipEntry): void {
  state.playedAt = entry.time;
  state.lastShots = entry.action === 'fire' ? fireVolley(state.game, entry) : [];
  if (entry.action === 'resign') state.game.resigned = 0;
}

export function battleshipProgress({ game, playedAt }: HostedBattleship): Progress {
  const winner = winnerOf(game);
  return {
    status: winner === null ? 'playing' : winner === 0 ? 'won' : 'lost',
    moveCount: moveCount(game),
    playedAt,
  };
}

/** The record as the shooter may know it. */
export function visibleBattleship({ game }: HostedBattleship, setup: BattleshipRecord): BattleshipRecord {
  const view = viewFor(game, 0);
  const [shooter, hider] = setup.seats;
  return {
    ...setup,
    seats: [shooter, { name: hider.name, layout: view.layouts[1] }],
    moves: movesOf(view),
    resigned: view.resigned,
  };
}
