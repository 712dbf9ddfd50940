import type * as z from 'zod/mini';
import type { Size } from '@/lib/coordinates';
import type { IndexedGame } from '@/rules/battleship/gameIndex';
import type { HabitName } from '@/rules/battleship/habits';
import type { Mode, OpponentId, Player } from '@/rules/battleship/players';
import type { PresetName } from '@/rules/battleship/presets';
import type { Seat } from '@/rules/battleship/types';
import type { IndexedField } from '@/rules/minesweeper/gameIndex';
import type { Dealer } from '@/rules/minesweeper/types';
import type { envelopeSchema, recordSchema } from './schema';

/** The rules take and give read-only lists. zod's own `readonly` would mark them so in the API as well. */
type WithReadonlyLists<T> = T extends [infer First, infer Second]
  ? [WithReadonlyLists<First>, WithReadonlyLists<Second>]
  : T extends (infer Item)[]
    ? readonly WithReadonlyLists<Item>[]
    : { [Key in keyof T]: WithReadonlyLists<T[Key]> };

export type Envelope = z.infer<typeof envelopeSchema>;
export type GameRecord = WithReadonlyLists<z.infer<typeof recordSchema>>;
export type BattleshipRecord = Extract<GameRecord, { kind: 'battleship' }>;
export type MinesweeperRecord = Extract<GameRecord, { kind: 'minesweeper' }>;
export type SeatRecord = BattleshipRecord['seats'][number];
export type Challenge = NonNullable<BattleshipRecord['challenge']>;

export interface CheckedBattleship {
  kind: 'battleship';
  record: BattleshipRecord;
  game: IndexedGame;
}

export interface CheckedMinesweeper {
  kind: 'minesweeper';
  record: MinesweeperRecord;
  game: IndexedField;
}

/** A record known to be legal, with the game that its moves lead to. */
export type CheckedRecord = CheckedBattleship | CheckedMinesweeper;

/** A small picture of what is public: a character a cell, row by row. */
export interface Thumbnail extends Size {
  /** `.` is untouched, `o` a miss or an open cell, `x` a hit or a flag. */
  marks: string;
}

/** What decides whether two scores can be compared. */
export type Variant =
  | { kind: 'battleship'; preset: PresetName }
  | {
      kind: 'battleship';
      preset: null;
      width: number;
      height: number;
      salvo: boolean;
      /** Set where the rules differ from this preset only in how many shots a turn has. */
      base?: 'classic' | 'russian';
    }
  | {
      kind: 'minesweeper';
      width: number;
      height: number;
      mines: number;
      dealer: Exclude<Dealer, 'server'>;
      imported?: true;
    };

/** The facts that a game's name is worded from, by `gameName`. */
export interface GameLabel {
  /** As a player typed it, or `null` for the usual name. */
  title: string | null;
  mode: Mode;
  rules: Variant;
  /** Battleship's, by seat. */
  teams?: Player[];
  daily?: string;
  /** The friend who sent the fleet. */
  challenger?: string;
  importedMode?: MinesweeperRecord['importedMode'];
}

/** What a list shows of a game. It holds no secrets. */
export interface GameSummary extends GameLabel {
  id: string;
  kind: GameRecord['kind'];
  level?: OpponentId;
  /** The habit that the player named afterwards. */
  guess?: HabitName;
  createdAt: number;
  /** When the last move was made, or a restart left the game. */
  playedAt: number;
  /** As the record's keeper sees it. A finished game of two players on one device is `won`. */
  status: 'playing' | 'won' | 'lost';
  /** Of a finished game between two teams. */
  winner?: Seat;
  moveCount: number;
  /** Lower is better: the player's shots, or the milliseconds on a minefield. */
  score: number;
  /** Whether the score is that of a board cleared to the end, and so fit to compare. */
  cleared: boolean;
  practice: boolean;
  hinted: boolean;
  /** Someone's replay, and none of the player's own results. */
  shared?: true;
  timedOut?: true;
  /** A game of Minesweeper that a restart left. It can be taken up again, so its status is still `playing`. */
  abandoned?: true;
  /** Of an abandoned game: whether a cell was opened. With only flags, nothing was at stake. */
  hasOpened?: boolean;
  /** Of a cleared minefield: its 3BV, and whether no flag was placed. */
  threeBV?: number;
  flagless?: boolean;
  thumbnail: Thumbnail;
}
