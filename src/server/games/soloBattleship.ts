import type { MoveRequest, Progress } from '../../formats/api/games';
import { newSoloRecord } from '../../formats/record/soloRecord';
import type { BattleshipRecord, Envelope } from '../../formats/record/types';
import { movesOf, type RunningGame } from '../../rules/battleship/history';
import { isOver, moveCount, winnerOf } from '../../rules/battleship/standing';
import type { Move, Rules, Shot } from '../../rules/battleship/types';
import { viewFor } from '../../rules/battleship/view';
import { Refusal } from '../refusal';
import { drawFleet, fireVolley, gameOver, legalVolley, refuseStale } from './turns';

export interface SoloBattleship {
  kind: 'battleship';
  game: RunningGame;
  playedAt: number;
  lastShots: Shot[];
}

export type SoloEntry = ({ action: 'fire' } & Move) | { action: 'resign'; time: number };

export const drawBattleship = (envelope: Envelope, rules: Rules): BattleshipRecord => ({
  ...newSoloRecord(rules, drawFleet(rules)),
  ...envelope,
});

export function decideSolo(
  { game }: SoloBattleship,
  { after, action, cells }: MoveRequest,
  time: number,
): SoloEntry {
  refuseStale(after, moveCount(game));
  if (isOver(game)) throw gameOver();
  if (action === 'resign') return { action, time };
  if (action === 'fire') return { action, ...legalVolley(game, { seat: 0, cells, time }) };
  throw new Refusal('wrong-action', `Battleship's actions are fire and resign, not ${action}.`);
}

export function applySolo(state: SoloBattleship, entry: SoloEntry): void {
  state.playedAt = entry.time;
  state.lastShots = entry.action === 'fire' ? fireVolley(state.game, entry) : [];
  if (entry.action === 'resign') state.game.resigned = 0;
}

export function soloProgress({ game, playedAt }: SoloBattleship): Progress {
  const winner = winnerOf(game);
  return {
    status: winner === null ? 'playing' : winner === 0 ? 'won' : 'lost',
    moveCount: moveCount(game),
    playedAt,
  };
}

/** The record as the shooter may know it. */
export function soloRecord({ game }: SoloBattleship, setup: BattleshipRecord): BattleshipRecord {
  const view = viewFor(game, 0);
  const [shooter, hider] = setup.seats;
  return {
    ...setup,
    seats: [shooter, { name: hider.name, layout: view.layouts[1] }],
    moves: movesOf(view),
    resigned: view.resigned,
  };
}
