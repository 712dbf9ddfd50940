import type { Size } from '../../lib/coordinates';
import type { IndexedGame } from '../../rules/battleship/gameIndex';
import type { PlayedMove } from '../../rules/battleship/history';
import type { Level, Mode, Player } from '../../rules/battleship/players';
import type { Draft, Layout, PerSeat, Rules, Seat } from '../../rules/battleship/types';
import type { IndexedGame as IndexedMinefield } from '../../rules/minesweeper/gameIndex';
import type { Game as Minefield } from '../../rules/minesweeper/types';

export const RECORD_FORMAT = 'hindsight';
export const RECORD_VERSION = 1;

export const MAX_TITLE_LENGTH = 120;

/** What every kind of game has in common. */
export interface Envelope {
  format: typeof RECORD_FORMAT;
  version: typeof RECORD_VERSION;
  id: string;
  /** The player's own name for the game, or `null` for one made from the game itself. */
  title: string | null;
  /** Milliseconds since 1970. */
  createdAt: number;
  practice: boolean;
  hinted: boolean;
}

export interface SeatRecord extends Player {
  /** `null` for the shooter of a solo game, while placing, and where only a server knows it. */
  layout: Layout | null;
  /** Present only while this seat is still placing. */
  draft?: Draft;
}

/** A friend's score against the same fleet. */
export interface Challenge {
  name: string;
  /** `null` where the friend placed the fleet, or did not sink it. */
  shots: number | null;
}

export interface BattleshipRecord extends Envelope {
  kind: 'battleship';
  mode: Mode;
  rules: Rules;
  seats: PerSeat<SeatRecord>;
  firstSeat: Seat;
  /** Only for the computer's choices. Fleets are always written out. */
  seed: number;
  moves: readonly PlayedMove[];
  resigned: Seat | null;
  /** In an online match, the seat of the player who keeps this record. Otherwise seat 0. */
  ownSeat?: Seat;
  /** The date of the daily puzzle, as YYYY-MM-DD. */
  daily?: string;
  challenge?: Challenge;
}

export interface MinesweeperRecord extends Envelope, Minefield {
  kind: 'minesweeper';
}

export type GameRecord = BattleshipRecord | MinesweeperRecord;

export interface CheckedBattleship {
  kind: 'battleship';
  record: BattleshipRecord;
  game: IndexedGame;
}

export interface CheckedMinesweeper {
  kind: 'minesweeper';
  record: MinesweeperRecord;
  game: IndexedMinefield;
}

/** A record known to be legal, with the game that its moves lead to. */
export type CheckedRecord = CheckedBattleship | CheckedMinesweeper;

export type Status = 'playing' | 'won' | 'lost';

/** A small picture of what is public: a character a cell, row by row. */
export interface Thumbnail extends Size {
  /** `.` is untouched, `o` a miss or an open cell, `x` a hit or a flag. */
  marks: string;
}

/** What a list shows of a game. It holds no secrets. */
export interface GameSummary {
  id: string;
  kind: GameRecord['kind'];
  name: string;
  mode: Mode;
  /** The rules in a word or two, such as "Classic" or "Custom 12×8 salvo". */
  variant: string;
  level?: Level;
  createdAt: number;
  /** When the last move was made. */
  playedAt: number;
  /** As the record's keeper sees it. A finished game of two players on one device is `won`. */
  status: Status;
  winner?: string;
  moveCount: number;
  /** Lower is better: the player's shots, or the milliseconds on a minefield. */
  score: number;
  /** Whether the score is that of a board cleared to the end, and so fit to compare. */
  cleared: boolean;
  practice: boolean;
  hinted: boolean;
  daily?: string;
  thumbnail: Thumbnail;
}
