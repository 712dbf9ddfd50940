import * as z from 'zod/mini';
import { playerSeatOf } from '@/formats/record/summarise';
import { localDate } from '@/lib/dates';
import { checksum } from '@/lib/random';
import { localValue } from '@/services/localValues';
import { libraryApi } from '@/store/api/library';
import { readEnemyHider } from '@/store/battleship/hiders';
import {
  lessonToPractise,
  mayTry,
  selectJudgedPracticeShot,
  shotToPractise,
} from '@/store/battleship/practice';
import { guessToPractise, selectJudgedPracticeOpening } from '@/store/minesweeper/practice';
import { listenForRoute } from '@/store/routes';
import type { ListenerApi, RootState, Services, StartListening } from '@/store/types';
import { selectPastGames } from './pastGames';
import {
  guessesIn,
  LESSON_ORDER,
  NOTHING_TRIED,
  PRACTICE_HISTORY,
  practiceContinued,
  queueOf,
  readHistory,
  readQueue,
  roundChanged,
  selectPracticeMove,
  sourceKey,
  type PracticeMove,
  type Round,
  type RoundDrill,
  type Source,
} from './practice';

// Deals rounds of practice, and keeps the player's place and results in the browser.

const ROUND_LENGTH = 6;

const sourceSchema = z.union([
  z.object({ lesson: z.enum(LESSON_ORDER) }),
  z.object({ gameId: z.string(), index: z.int().check(z.minimum(0)) }),
]);

const placeSchema = z.object({
  round: z.object({
    kind: z.string(),
    gameId: z.optional(z.string()),
    day: z.string(),
    sources: z.array(sourceSchema),
    results: z.array(z.enum(['solved', 'missed', 'skipped'])),
    index: z.int().check(z.minimum(0)),
  }),
  // The name that released versions stored the move under.
  attempt: z.object({ cell: z.nullable(z.string().check(z.regex(/^[A-Z]+\d+$/))), revealed: z.boolean() }),
});

const PLACE = localValue('practicePlace', placeSchema);

/** `null` where the game has since been deleted. */
async function loadDrill(services: Services, source: Source, turn: number): Promise<RoundDrill | null> {
  if ('lesson' in source) return lessonToPractise(source.lesson, turn);
  const saved = await services.library.load(source.gameId);
  if (!saved.ok) return null;
  const ownTurn = checksum(sourceKey(source)) + turn;
  switch (saved.value.kind) {
    case 'battleship': {
      const hider = await readEnemyHider(services.library, saved.value.record, playerSeatOf(saved.value));
      return shotToPractise(saved.value, source.index, ownTurn, hider);
    }
    case 'minesweeper':
      return guessToPractise(saved.value, source.index, ownTurn);
  }
}

/** Whether the cell tried was a right one, or `undefined` until the engine has said. */
const SELECT_IS_RIGHT: Record<RoundDrill['kind'], (state: RootState) => boolean | undefined> = {
  battleship(state) {
    const judged = selectJudgedPracticeShot(state);
    return judged ? judged.reason === null : undefined;
  },
  minesweeper: (state) => selectJudgedPracticeOpening(state)?.isSafe,
};

/** A position comes back another way round after each miss. A miss in this round has yet to count. */
function turnFor(services: Services, { sources, results, index }: Round): number {
  const misses = readHistory(services)[sourceKey(sources[index])]?.misses ?? 0;
  return Math.max(0, misses - Number(results[index] === 'missed'));
}

function noteResult({ dispatch, extra }: ListenerApi, round: Round, result: Round['results'][number]): Round {
  const history = readHistory(extra);
  const key = sourceKey(round.sources[round.index]);
  const misses = (history[key]?.misses ?? 0) + Number(result === 'missed');
  const missedOn = result === 'solved' ? null : localDate(extra.now());
  PRACTICE_HISTORY.write(extra.localValues, { ...history, [key]: { misses, missedOn } });
  const next = { ...round, results: [...round.results, result] };
  dispatch(roundChanged({ round: next }));
  return next;
}

/** Shows one position until the player moves on, and gives the round as it then stands. */
async function playDrill(api: ListenerApi, dealt: Round, move: PracticeMove): Promise<Round> {
  const { dispatch, getState, pause, take, extra } = api;
  let round = dealt;
  const drill = await pause(loadDrill(extra, round.sources[round.index], turnFor(extra, round)));
  if (!drill) {
    const isAnother = (_: unknown, index: number): boolean => index !== round.index;
    return { ...round, sources: round.sources.filter(isAnother), results: round.results.filter(isAnother) };
  }
  // A try that was stored by an earlier version may be from another board of the same lesson.
  const isStale = drill.kind === 'battleship' && move.cell !== null && !mayTry(drill, move.cell);
  dispatch(roundChanged({ round, drill, move: isStale ? NOTHING_TRIED : move }));
  for (;;) {
    PLACE.write(extra.localValues, { round, attempt: selectPracticeMove(getState()) ?? NOTHING_TRIED });
    const [action] = await take(() => true);
    const isDone = practiceContinued.match(action);
    const isRight = SELECT_IS_RIGHT[drill.kind](getState());
    const isJudged = isRight !== undefined;
    if (round.results.length === round.index && (isJudged || isDone)) {
      const isSolved = isRight && !selectPracticeMove(getState())?.revealed;
      round = noteResult(api, round, isSolved ? 'solved' : isJudged ? 'missed' : 'skipped');
    }
    if (isDone) return { ...round, index: round.index + 1 };
  }
}

/** One game's mistakes were asked for by name, so they come even if they were practised before. */
async function readSources(services: Services, kind: string, gameId?: string): Promise<Source[]> {
  if (gameId === undefined) return readQueue(services, kind);
  const game = await services.library.summaryOf(gameId);
  return game.ok && game.value ? guessesIn(game.value) : [];
}

/** Until the player goes on. Games are still being reviewed in the background, so more positions may turn up. */
async function showEndOfRound(api: ListenerApi, round: Round): Promise<void> {
  const { dispatch, getState, pause, take, extra } = api;
  const subscription = dispatch(libraryApi.endpoints.allGames.initiate());
  try {
    await pause(subscription);
    for (let isDone = false; !isDone;) {
      const games = selectPastGames(getState());
      const waiting = queueOf(games ?? [], readHistory(extra), localDate(extra.now()), round.kind).length;
      dispatch(roundChanged({ round, drill: null, move: null, waiting }));
      const [action] = await take(
        (next, state) => practiceContinued.match(next) || selectPastGames(state) !== games,
      );
      isDone = practiceContinued.match(action);
    }
  } finally {
    subscription.unsubscribe();
  }
}

/** Runs until the player leaves. It starts with today's round, if that was left in the middle. */
async function runRounds(api: ListenerApi, kind: string, firstGameId?: string): Promise<never> {
  const { pause, extra } = api;
  const today = (): string => localDate(extra.now());
  const kept = PLACE.read(extra.localValues);
  const isSame = kept?.round.kind === kind && kept.round.gameId === firstGameId && kept.round.day === today();
  let place = isSame ? kept : undefined;
  for (let gameId = firstGameId; ; place = gameId = undefined) {
    let round: Round = place?.round ?? {
      ...{ kind, gameId, day: today(), results: [], index: 0 },
      sources: (await pause(readSources(extra, kind, gameId))).slice(0, ROUND_LENGTH),
    };
    for (
      let move = place?.attempt ?? NOTHING_TRIED;
      round.index < round.sources.length;
      move = NOTHING_TRIED
    ) {
      round = await playDrill(api, round, move);
    }
    if (round.sources.length > 0) PLACE.write(extra.localValues, null);
    await showEndOfRound(api, round);
  }
}

export function listenForPractice(startListening: StartListening): void {
  listenForRoute(startListening, ['practice'], ({ query }, api) =>
    runRounds(api, query.reason ?? '', query.game),
  );
}
