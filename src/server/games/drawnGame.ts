import type { MoveReply, MoveRequest, NewGame, Progress } from '../../formats/api/games';
import { rulesChosen } from '../../formats/api/rules';
import { setupOf } from '../../formats/record/battleshipSetup';
import {
  RECORD_FORMAT,
  RECORD_VERSION,
  type BattleshipRecord,
  type Envelope,
  type GameRecord,
  type MinesweeperRecord,
} from '../../formats/record/types';
import { freshId } from '../../lib/uuid';
import { startGame as startBattleship } from '../../rules/battleship/history';
import { startGame as startMinesweeper } from '../../rules/minesweeper/gameIndex';
import { reportAt, viewOf } from '../../rules/minesweeper/view';
import type { Journal, Referee } from '../database/journal';
import {
  applyMinefield,
  decideMinefield,
  drawMinefield,
  minefieldProgress,
  type Minefield,
  type MinefieldEntry,
} from './minefield';
import {
  applySolo,
  decideSolo,
  drawBattleship,
  soloProgress,
  soloRecord,
  type SoloBattleship,
  type SoloEntry,
} from './soloBattleship';

/** A game whose fleet or mines the server drew, and keeps to itself until the end. */
export type DrawnGame = SoloBattleship | Minefield;
type DrawnEntry = SoloEntry | MinefieldEntry;
export type DrawnJournal = Journal<GameRecord, DrawnEntry, DrawnGame>;

/** The set-up, which holds the secret. */
export function drawGame(wanted: NewGame, createdAt: number): GameRecord {
  const envelope: Envelope = {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    id: freshId(),
    title: null,
    createdAt,
    practice: false,
    hinted: false,
  };
  return wanted.kind === 'battleship'
    ? drawBattleship(envelope, rulesChosen(wanted.rules))
    : drawMinefield(envelope, wanted);
}

export const decideMove = (state: DrawnGame, request: MoveRequest, time: number): DrawnEntry =>
  state.kind === 'battleship' ? decideSolo(state, request, time) : decideMinefield(state, request, time);

export const progressOf = (state: DrawnGame): Progress =>
  state.kind === 'battleship' ? soloProgress(state) : minefieldProgress(state);

export function lastMoveOf(state: DrawnGame): Omit<MoveReply, 'id'> {
  if (state.kind === 'battleship') return { ...progressOf(state), shots: state.lastShots };
  const { opened, exploded } = reportAt(state.game, state.game.moves.length);
  return { ...progressOf(state), opened, exploded: [...exploded] };
}

/** The record as the player may know it. */
export const visibleRecord = (state: DrawnGame, setup: GameRecord): GameRecord =>
  state.kind === 'battleship'
    ? soloRecord(state, setup as BattleshipRecord)
    : { ...(setup as MinesweeperRecord), ...viewOf(state.game) };

export const drawnReferee: Referee<GameRecord, DrawnEntry, DrawnGame> = {
  start: (setup) =>
    setup.kind === 'battleship'
      ? { kind: setup.kind, game: startBattleship(setupOf(setup)), playedAt: setup.createdAt, lastShots: [] }
      : { kind: setup.kind, game: startMinesweeper(setup), playedAt: setup.createdAt },
  apply: (state, entry) =>
    state.kind === 'battleship'
      ? applySolo(state, entry as SoloEntry)
      : applyMinefield(state, entry as MinefieldEntry),
  progress: progressOf,
  announced: false,
};
