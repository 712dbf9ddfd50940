import type { Recall, Showing } from '@/formats/record/hiders';
import type { BattleshipRecord, CheckedRecord, GameRecord, GameSummary } from '@/formats/record/types';
import type { Problem, Result } from '@/lib/result';
import type { HabitName } from '@/rules/battleship/habits';
import type { ReasonCode } from '@/rules/battleship/review';
import type { PastGame } from '@/rules/battleship/types';
import type { Transaction } from './database';

/** A shot that is worth practising. `index` is its place among the player's shots, from 0. */
interface NotedMistake {
  index: number;
  cost: number;
  reason: ReasonCode;
}

/** What the library keeps of a game's review. */
export interface ReviewNotes {
  /** From 0 to 1, or `null` where a review gives none. */
  accuracy: number | null;
  /** Battleship's, as are the next two: the shots lost to the player's choices. */
  shotsLost?: number;
  /** The part of that which each kind of mistake cost. */
  lostTo?: Partial<Record<ReasonCode, number>>;
  /** The costliest few, costliest first. */
  mistakes?: NotedMistake[];
  /** A solved daily puzzle's: the Admiral's mean shots on its fleet, or `null` where that could not be found. */
  par?: number | null;
  /** Minesweeper's: a few moves that guessed while a cell was safe, by index from 0, the most telling first. */
  needlessGuesses?: number[];
}

/** The notes are missing until the game is reviewed. `anothers`: it is not the signed-in profile's. */
export type ListedGame = GameSummary & Partial<ReviewNotes> & { anothers?: true };

/** A place in the list: that of a game, whether or not it is still there. */
export type Bookmark = Pick<GameSummary, 'playedAt' | 'id'>;

export interface GamesPage {
  games: ListedGame[];
  hasMore: boolean;
  /** Whether it passed over an abandoned game. */
  hidesAbandoned: boolean;
}

/** `amended`: no new move, but a new name or a ship moved while placing. */
export type Stored = 'added' | 'extended' | 'amended' | 'unchanged';

/** `overtaken`: the stored game is further on, or went another way, so nothing was written. */
type SaveOutcome = Stored | 'overtaken';

/** `forked`: another game had this id, so this one was kept beside it under a new one. */
export type AdoptOutcome = Stored | 'forked';

export interface Adoption {
  id: string;
  outcome: AdoptOutcome;
}

export interface LibraryChange {
  id: string;
  change: 'saved' | 'renamed' | 'reviewed' | 'removed';
  /** Whether another tab made it. */
  elsewhere: boolean;
  /** Whether it came from a file or a server, and not from play. */
  adopted?: boolean;
}

export type Tell = (id: string, change: LibraryChange['change']) => void;

/** The games kept in this browser. No method throws: storage that fails gives a failure. */
export interface Library {
  /** Appends what is new in the game being played. It never changes a stored move or the title. */
  save(checked: CheckedRecord): Promise<Result<SaveOutcome>>;
  /** Takes in a copy of a game that was played here or in a match, losing nothing on either side. */
  adopt(checked: CheckedRecord): Promise<Result<Adoption>>;
  /** `adopt` for the games of a file, which become the signed-in profile's. All are stored, or none. */
  adoptAll(games: readonly CheckedRecord[]): Promise<Result<Adoption[]>>;
  load(id: string): Promise<Result<CheckedRecord>>;
  /** A game as it is stored, even if it is damaged. */
  loadUnchecked(id: string): Promise<Result<unknown>>;
  /** The games that have a move, latest first, starting after the given one. */
  list(limit: number, after?: Bookmark, withAbandoned?: boolean): Promise<Result<GamesPage>>;
  listAll(): Promise<Result<ListedGame[]>>;
  /** All but another profile's and shared replays: the games that count for statistics, streaks and practice. */
  listOwn(): Promise<Result<ListedGame[]>>;
  /** The ids of the games that belong to a profile which is not signed in. */
  withheldIds(): Promise<Result<Set<string>>>;
  /** The same for one game, which may not be stored yet. */
  isWithheld(record: GameRecord): Promise<boolean>;
  summaryOf(id: string): Promise<Result<ListedGame | undefined>>;
  rename(id: string, title: string | null): Promise<Result<unknown>>;
  /** Keeps the habit that was named after a game of the campaign, unless one was named already. */
  noteGuess(id: string, guess: HabitName): Promise<Result<unknown>>;
  noteReview(id: string, notes: ReviewNotes): Promise<Result<unknown>>;
  remove(id: string): Promise<Result<unknown>>;
  /** Puts back a game that this tab has removed. */
  restore(id: string): Promise<Result<unknown>>;
  /** The id of the first game played here against this daily or shared fleet, or file's board, even if since deleted. */
  firstAttempt(record: GameRecord): Promise<Result<string | undefined>>;
  /** Notes that the player has seen this fleet, so that any game against it is practice. */
  forfeitAttempt(record: GameRecord): Promise<Result<unknown>>;
  /** Earlier games against one hider, from among those of this game's profile, or else the signed-in one. */
  recall(recall: Recall, game?: GameRecord): Promise<Result<PastGame[]>>;
  /** Every fleet that the games of the signed-in profile have shown, or with none, the games that are in no profile. */
  showings(): Promise<Result<Showing[]>>;
  /** From this time on, the Admiral knows none of those games. It deletes nothing. */
  forgetAdmiral(time: number): Promise<Result<unknown>>;
  /** For sync, whose notes must change together with the games. What it tells is announced once it is stored. */
  edit<T>(work: (transaction: Transaction, tell: Tell) => Promise<Result<T>>): Promise<Result<T>>;
  subscribe(listener: (change: LibraryChange) => void): void;
}

export interface UnsavedGame {
  checked: CheckedRecord;
  /** Why storage refused it. */
  cause: Problem;
}

/** The game to go back to, or else whether a new one is practice. */
export type NextAttempt = { id: string } | { practice: boolean };

/** The library as a page has it, with the games that storage has refused. */
export interface PageLibrary extends Library {
  /** Tries once more to save each refused game, and gives those with a move that are refused again. */
  stillUnsaved(): Promise<UnsavedGame[]>;
  /** Keeps a game that went another way than the stored one. If storage refuses, it is one of the unsaved. */
  keepCopy(checked: CheckedRecord): Promise<Result<unknown>>;
  /** Where a daily or shared fleet leads: to the first attempt, or if that is gone, to practice. */
  nextAttempt(fleet: BattleshipRecord): Promise<NextAttempt>;
}
