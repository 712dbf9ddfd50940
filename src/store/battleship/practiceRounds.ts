import * as z from 'zod/mini';
import { movesToReview } from '../../engine/battleship/review/movesToReview';
import { playerSeatOf, summarise } from '../../formats/record/summarise';
import { checksum } from '../../lib/checksum';
import { localDate } from '../../lib/dates';
import { symmetryOf, TURNS } from '../../rules/battleship/symmetry';
import { libraryChanged } from '../api/library';
import type { ListenerApi, Services } from '../types';
import {
  NO_ATTEMPT,
  practiceContinued,
  roundChanged,
  selectAttempt,
  selectJudgedAttempt,
  type Attempt,
  type Drill,
  type Round,
  type RoundDrill,
} from './practice';
import { lessonDrill } from './practiceLessons';
import { HISTORY_KEY, keyOf, readHistory, readQueue, sourceSchema, type Source } from './practiceQueue';

// Deals rounds of practice, and keeps the player's place and results in the browser.

const ROUND_LENGTH = 6;
const PLACE_KEY = 'practicePlace';

const placeSchema = z.object({
  round: z.object({
    kind: z.string(),
    day: z.string(),
    sources: z.array(sourceSchema),
    results: z.array(z.enum(['solved', 'missed', 'skipped'])),
    index: z.int().check(z.minimum(0)),
  }),
  attempt: z.object({ cell: z.nullable(z.string().check(z.regex(/^[A-Z]+\d+$/))), revealed: z.boolean() }),
});

function turned({ position, played, others }: Drill, turn: number): Drill {
  const { positionOf, cellOf } = symmetryOf(position.rules, turn);
  return { position: positionOf(position), played: cellOf(played), others: others.map(cellOf) };
}

/** `null` where the game has since been deleted. */
async function loadDrill(services: Services, source: Source, turn: number): Promise<RoundDrill | null> {
  if ('lesson' in source) return turned(lessonDrill(source.lesson), turn % TURNS);
  const saved = await services.library.load(source.gameId);
  if (!saved.ok || saved.value.kind !== 'battleship') return null;
  const seat = playerSeatOf(saved.value);
  for (const [position, move] of movesToReview(saved.value.game, seat)) {
    const played = move[source.index - position.reports.length];
    if (!played) continue;
    const others = move.filter((shot) => shot !== played).map(({ cell }) => cell);
    // Never turn 0, which is the position as it was played.
    const anyOther = 1 + ((checksum(keyOf(source)) + turn) % (TURNS - 1));
    return {
      ...turned({ position, played: played.cell, others }, anyOther),
      game: { name: summarise(saved.value).name, seat },
    };
  }
  return null;
}

/** A position comes back another way round after each miss. A miss in this round has yet to count. */
function turnFor(services: Services, { sources, results, index }: Round): number {
  const misses = readHistory(services)[keyOf(sources[index])]?.misses ?? 0;
  return Math.max(0, misses - Number(results[index] === 'missed'));
}

function noteResult({ dispatch, extra }: ListenerApi, round: Round, result: Round['results'][number]): Round {
  const history = readHistory(extra);
  const key = keyOf(round.sources[round.index]);
  const misses = (history[key]?.misses ?? 0) + Number(result === 'missed');
  const missedOn = result === 'solved' ? null : localDate(extra.now());
  extra.localValues.write(HISTORY_KEY, { ...history, [key]: { misses, missedOn } });
  const next = { ...round, results: [...round.results, result] };
  dispatch(roundChanged({ round: next }));
  return next;
}

/** Shows one position until the player moves on, and gives the round as it then stands. */
async function playDrill(api: ListenerApi, dealt: Round, attempt: Attempt): Promise<Round> {
  const { dispatch, getState, pause, take, extra } = api;
  let round = dealt;
  const drill = await pause(loadDrill(extra, round.sources[round.index], turnFor(extra, round)));
  if (!drill) {
    const isAnother = (_: unknown, index: number): boolean => index !== round.index;
    return { ...round, sources: round.sources.filter(isAnother), results: round.results.filter(isAnother) };
  }
  dispatch(roundChanged({ round, drill, attempt }));
  for (;;) {
    extra.localValues.write(PLACE_KEY, { round, attempt: selectAttempt(getState()) });
    const [action] = await take(() => true);
    const isDone = practiceContinued.match(action);
    const judged = selectJudgedAttempt(getState());
    if (round.results.length === round.index && (judged || isDone)) {
      const isSolved = judged?.reason === null && !selectAttempt(getState())?.revealed;
      round = noteResult(api, round, isSolved ? 'solved' : judged ? 'missed' : 'skipped');
    }
    if (isDone) return { ...round, index: round.index + 1 };
  }
}

/** Runs until the player leaves. It starts with today's round, if that was left in the middle. */
export async function runRounds(api: ListenerApi, kind: string): Promise<never> {
  const { dispatch, pause, take, extra } = api;
  const today = (): string => localDate(extra.now());
  const kept = placeSchema.safeParse(extra.localValues.read(PLACE_KEY)).data;
  let place = kept?.round.kind === kind && kept.round.day === today() ? kept : undefined;
  for (; ; place = undefined) {
    let round: Round = place?.round ?? {
      ...{ kind, day: today(), results: [], index: 0 },
      sources: (await pause(readQueue(extra, kind))).slice(0, ROUND_LENGTH),
    };
    for (
      let attempt = place?.attempt ?? NO_ATTEMPT;
      round.index < round.sources.length;
      attempt = NO_ATTEMPT
    ) {
      round = await playDrill(api, round, attempt);
    }
    if (round.sources.length > 0) extra.localValues.write(PLACE_KEY, null);

    // Games are still being reviewed in the background, so more may turn up.
    for (let isDone = false; !isDone;) {
      const waiting = (await pause(readQueue(extra, kind))).length;
      dispatch(roundChanged({ round, drill: null, attempt: null, waiting }));
      const [action] = await take((next) => practiceContinued.match(next) || libraryChanged.match(next));
      isDone = practiceContinued.match(action);
    }
  }
}
