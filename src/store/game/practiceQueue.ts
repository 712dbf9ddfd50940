import * as z from 'zod/mini';
import { localDate } from '@/lib/dates';
import { ok } from '@/lib/result';
import type { ReasonCode } from '@/rules/battleship/review';
import type { ListedGame } from '@/services/library/types';
import { api, fromServices } from '@/store/api/api';
import type { Services } from '@/store/types';

// Which positions are waiting to be practised. The home page counts them without loading the rest of practice.

/** The new player's set, in the order that it is taught. */
export const LESSON_ORDER = [
  'left-hit',
  'off-line',
  'no-room',
  'edge',
  'near-miss',
  'wrong-side',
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

export type PracticeHistory = z.infer<typeof historySchema>;

export const HISTORY_KEY = 'practiceHistory';

export const readHistory = ({ localValues }: Services): PracticeHistory =>
  historySchema.safeParse(localValues.read(HISTORY_KEY)).data ?? {};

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
