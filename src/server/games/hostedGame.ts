import {
  rulesChosen,
  type GameRequest,
  type MoveReply,
  type MoveRequest,
  type Progress,
} from '@/formats/api/games';
import { battleshipSetupOf } from '@/formats/record/checkRecord';
import { newRecord } from '@/formats/record/record';
import type { BattleshipRecord, GameRecord, MinesweeperRecord } from '@/formats/record/types';
import { cellCount } from '@/lib/coordinates';
import { freshId } from '@/lib/random';
import { startGame as startBattleship } from '@/rules/battleship/history';
import { startField } from '@/rules/minesweeper/gameIndex';
import { reportAt, viewOf } from '@/rules/minesweeper/view';
import type { Journal, Referee } from '@/server/database/journal';
import {
  applyBattleship,
  battleshipProgress,
  decideBattleship,
  newBattleship,
  visibleBattleship,
  type BattleshipEntry,
  type HostedBattleship,
} from './hostedBattleship';
import {
  applyMinesweeper,
  decideMinesweeper,
  minesweeperProgress,
  newMinesweeper,
  type HostedMinesweeper,
  type MinesweeperEntry,
} from './hostedMinesweeper';

/** A game whose fleet or mines the server drew, and keeps to itself until the end. */
export type HostedGame = HostedBattleship | HostedMinesweeper;
export type HostedEntry = BattleshipEntry | MinesweeperEntry;
export type HostedJournal = Journal<GameRecord, HostedEntry, HostedGame>;

/** The set-up, which holds the secret. */
export function newHostedGame(wanted: GameRequest, createdAt: number): GameRecord {
  const envelope = newRecord({ id: freshId(), createdAt });
  return wanted.kind === 'battleship'
    ? newBattleship(envelope, rulesChosen(wanted.rules))
    : newMinesweeper(envelope, wanted);
}

export const decideMove = (state: HostedGame, request: MoveRequest, time: number): HostedEntry =>
  state.kind === 'battleship'
    ? decideBattleship(state, request, time)
    : decideMinesweeper(state, request, time);

export const progressOf = (state: HostedGame): Progress =>
  state.kind === 'battleship' ? battleshipProgress(state) : minesweeperProgress(state);

export function lastMoveOf(state: HostedGame): Omit<MoveReply, 'id'> {
  if (state.kind === 'battleship') return { ...progressOf(state), shots: state.lastShots };
  const { opened, exploded } = reportAt(state.game, state.game.moves.length);
  return { ...progressOf(state), opened, exploded: [...exploded] };
}

/** The record as the player may know it. */
export const visibleRecord = (state: HostedGame, setup: GameRecord): GameRecord =>
  state.kind === 'battleship'
    ? visibleBattleship(state, setup as BattleshipRecord)
    : { ...(setup as MinesweeperRecord), ...viewOf(state.game) };

export const hostedReferee: Referee<GameRecord, HostedEntry, HostedGame> = {
  start: (setup) =>
    setup.kind === 'battleship'
      ? {
          kind: setup.kind,
          game: startBattleship(battleshipSetupOf(setup)),
          playedAt: setup.createdAt,
          lastShots: [],
        }
      : { kind: setup.kind, game: startField(setup), playedAt: setup.createdAt },
  apply: (state, entry) =>
    state.kind === 'battleship'
      ? applyBattleship(state, entry as BattleshipEntry)
      : applyMinesweeper(state, entry as MinesweeperEntry),
  progress: progressOf,
  cells: ({ game }) => cellCount(game.rules),
  announced: false,
};
