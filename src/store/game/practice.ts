import { createAction, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import * as z from 'zod/mini';
import type { CellName } from '@/lib/coordinates';
import { localDate } from '@/lib/dates';
import { ok } from '@/lib/result';
import type { ReasonCode } from '@/rules/battleship/review';
import type { ListedGame } from '@/services/library/types';
import { localValue } from '@/services/localValues';
import { api, fromServices } from '@/store/api/api';
import type { BattleDrill } from '@/store/battleship/practice';
import { reviewOpened } from '@/store/battleship/review';
import type { FieldDrill } from '@/store/minesweeper/practice';
import { routeOpened } from '@/store/routes';
import type { Services } from '@/store/types';
import { autoplayStarted, scrubbed } from './replay';
import { leavesGame } from './screen';

// A round of practice, with positions from either game, the cell that is being tried, and which positions are due.

/** A cell that is tried in a position, which changes no game. */
export interface PracticeMove {
  cell: CellName | null;
  /** Whether the answer was asked for. With no cell, it is shown by way of the move that was played. */
  revealed: boolean;
}

export interface Round {
  /** The one kind of mistake that it is about, or '' for any. */
  kind: string;
  /** The one game that it is about, if it was begun from that game's review. */
  gameId?: string;
  day: string;
  sources: Source[];
  /** One for each position so far. The first try decides it. */
  results: ('solved' | 'missed' | 'skipped')[];
  /** The position on screen. The round is over once this is past the last. */
  index: number;
}

export type RoundDrill = BattleDrill | FieldDrill;

interface PracticeState {
  move: PracticeMove | null;
  round: Round | null;
  drill: RoundDrill | null;
  /** How many positions are left for another round, once this one is over. */
  waiting: number;
}

const initialState: PracticeState = { move: null, round: null, drill: null, waiting: 0 };

export const NOTHING_TRIED: PracticeMove = { cell: null, revealed: false };

export const practiceSlice = createSlice({
  name: 'practice',
  initialState,
  reducers: {
    practiceMoveChanged: (practice, { payload: move }: PayloadAction<PracticeMove | null>) => ({
      ...practice,
      move,
    }),
    roundChanged: (practice, { payload }: PayloadAction<Partial<PracticeState>>) => ({
      ...practice,
      ...payload,
    }),
  },
  extraReducers: (builder) => {
    builder
      .addCase(routeOpened, (practice, { payload }) =>
        practice.round && payload.name !== 'practice' ? initialState : practice,
      )
      .addMatcher(isAnyOf(scrubbed, autoplayStarted, reviewOpened, leavesGame), (practice) => {
        practice.move = null;
      });
  },
  selectors: {
    selectPracticeMove: (practice) => practice.move,
    selectRound: (practice) => practice.round,
    selectRoundDrill: (practice) => practice.drill,
    selectWaitingCount: (practice) => practice.waiting,
  },
});

export const { practiceMoveChanged, roundChanged } = practiceSlice.actions;

/** The player is done with the position on screen, or with the round. */
export const practiceContinued = createAction('practice/continued');

export const { selectPracticeMove, selectRound, selectRoundDrill, selectWaitingCount } =
  practiceSlice.selectors;

/** The new player's set, in the order that it is taught. */
export const LESSON_ORDER = [
  'left-hit',
  'off-line',
  'wrong-side',
  'no-room',
  'near-miss',
  'edge',
  'near-wreck',
  'off-pattern',
  'ruled-out',
  'would-touch',
  'same-ships',
] as const satisfies ReasonCode[];

export type LessonName = (typeof LESSON_ORDER)[number];

/** Where a position comes from: a lesson, or the player's shot or move at this index in a saved game. */
export type Source = { lesson: LessonName } | { gameId: string; index: number };

export const sourceKey = (source: Source): string =>
  'lesson' in source ? source.lesson : `${source.gameId} ${source.index}`;

/** By key: how often a position was missed, and the last day that it was, or `null` once it is solved. */
const historySchema = z.record(
  z.string(),
  z.object({ misses: z.int().check(z.minimum(0)), missedOn: z.nullable(z.string()) }),
);

type PracticeHistory = z.infer<typeof historySchema>;

export const PRACTICE_HISTORY = localValue('practiceHistory', historySchema);

export const readHistory = ({ localValues }: Services): PracticeHistory =>
  PRACTICE_HISTORY.read(localValues) ?? {};

export const guessesIn = ({ id, needlessGuesses = [] }: ListedGame): Source[] =>
  needlessGuesses.map((index) => ({ gameId: id, index }));

/** The first of each list, then the second of each, and so on. */
const inTurn = (lists: readonly Source[][]): Source[] =>
  lists
    .flatMap((list) => list.map((source, place) => ({ source, place })))
    .sort((a, b) => a.place - b.place)
    .map(({ source }) => source);

/**
 * The player's own mistakes, from the two games in turn, and lessons when there are none. One that was missed
 * waits for a later day, and then comes first, so that new mistakes cannot keep it back for ever.
 */
export function queueOf(
  games: readonly ListedGame[],
  history: PracticeHistory,
  today: string,
  kind?: string,
): Source[] {
  const shots = games
    .flatMap(({ id, mistakes = [] }) => mistakes.map((mistake) => ({ gameId: id, ...mistake })))
    .filter(({ reason }) => !kind || reason === kind)
    .sort((a, b) => b.cost - a.cost)
    .map(({ gameId, index }): Source => ({ gameId, index }));
  const guesses = !kind || kind === 'needless' ? inTurn(games.map(guessesIn)) : [];
  const lessons = LESSON_ORDER.filter((lesson) => !kind || lesson === kind).map((lesson) => ({ lesson }));
  const isNew = (source: Source): boolean => !(sourceKey(source) in history);
  const isDueAgain = (source: Source): boolean => (history[sourceKey(source)]?.missedOn ?? today) < today;
  const own = inTurn([shots.filter(isNew), guesses.filter(isNew)]);
  return [
    ...[...shots, ...guesses, ...lessons].filter(isDueAgain),
    ...(own.length > 0 ? own : lessons.filter(isNew)),
  ];
}

/** Storage that is blocked has no games, and leaves the lessons. */
export async function readQueue(services: Services, kind?: string): Promise<Source[]> {
  const games = await services.library.listOwn();
  return queueOf(games.ok ? games.value : [], readHistory(services), localDate(services.now()), kind);
}

export const practiceApi = api.injectEndpoints({
  endpoints: (build) => ({
    practiceHistory: build.query<PracticeHistory, void>({
      queryFn: fromServices(async (services) => ok(readHistory(services))),
    }),
  }),
});
