import type { GameRecord, Status } from '../record/types';

/** Whether the server drew this game's fleet or mines, and has not shown them yet. */
export const isDrawnAndHidden = (record: GameRecord): boolean =>
  record.kind === 'minesweeper'
    ? record.dealer === 'server' && !record.layout
    : record.mode === 'solo' && !record.seats[1].layout;

/** Whether the game goes on only through a server. A live match's record holds a fleet that no profile may. */
export const isKeptByServer = (record: GameRecord, status: Status): boolean =>
  isDrawnAndHidden(record) ||
  (record.kind === 'battleship' && record.mode === 'online' && status === 'playing');
