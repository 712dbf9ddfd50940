import { movesToReview } from '../../engine/battleship/review/movesToReview';
import { summariseShots } from '../../engine/battleship/review/summary';
import type { ShotReview } from '../../engine/battleship/types';
import { accuracyOf } from '../../engine/minesweeper/verdicts';
import { playerSeatOf } from '../../formats/record/summarise';
import type { CheckedBattleship, CheckedMinesweeper } from '../../formats/record/types';
import { ok, type Result } from '../../lib/result';
import { toldOf } from '../../rules/minesweeper/view';
import type { Engine } from '../../services/engine/engineClient';
import type { Library, ListedGame } from '../../services/library/types';
import { libraryChanged } from '../api/library';
import { listenWith, screenListener } from '../screenListeners';
import type { AppThunk } from '../types';

/** Longer games take minutes to review, so they wait until the others are done. */
const QUICK_MOVE_COUNT = 500;
const SCAN_PAGE_LENGTH = 100;
/** The screen is drawn first, and an import ends first. */
const QUIET_MS = 600;

/** A move at a time, so that the worker is never kept from a game for long. */
async function battleshipAccuracy(
  checked: CheckedBattleship,
  engine: Engine,
  signal: AbortSignal,
): Promise<number | null> {
  const reviews: ShotReview[] = [];
  for (const move of movesToReview(checked.game, playerSeatOf(checked))) {
    const reviewed = await engine('reviewMove', move, signal);
    if (!reviewed.ok) return null;
    reviews.push(...reviewed.value);
  }
  return summariseShots(reviews).accuracy;
}

async function minesweeperAccuracy(
  { game }: CheckedMinesweeper,
  engine: Engine,
  signal: AbortSignal,
): Promise<number | null> {
  const openings = await engine('reviewMinefield', [toldOf(game)], signal);
  return openings.ok ? accuracyOf(openings.value) : null;
}

export const awaitsReview = ({ status, accuracy }: ListedGame): boolean =>
  status !== 'playing' && accuracy === undefined;

const reviewSavedGame =
  (id: string, signal: AbortSignal): AppThunk<Promise<unknown>> =>
  async (_, __, { engine, library }) => {
    const saved = await library.load(id);
    if (!saved.ok) return;
    const checked = saved.value;
    const accuracy = await (checked.kind === 'battleship'
      ? battleshipAccuracy(checked, engine, signal)
      : minesweeperAccuracy(checked, engine, signal));
    return library.setAccuracy(id, accuracy);
  };

/** A game's id, or `'all'`. */
type Scope = string;

/** A page at a time, so that a large library never holds up the screen. */
async function gamesIn(library: Library, scope: Scope, signal: AbortSignal): Promise<Result<ListedGame[]>> {
  if (scope !== 'all') {
    const game = await library.summaryOf(scope);
    return game.ok ? ok(game.value ? [game.value] : []) : game;
  }
  const games: ListedGame[] = [];
  for (let hasMore = true; hasMore && !signal.aborted;) {
    const page = await library.list(SCAN_PAGE_LENGTH, games.at(-1));
    if (!page.ok) return page;
    games.push(...page.value.games);
    hasMore = page.value.hasMore;
  }
  return ok(games);
}

const reviewBacklog =
  (scope: Scope, signal: AbortSignal): AppThunk<Promise<void>> =>
  async (dispatch, _, { library }) => {
    const listed = await gamesIn(library, scope, signal);
    const isLong = ({ moveCount }: ListedGame): number => Number(moveCount > QUICK_MOVE_COUNT);
    const waiting = listed.ok ? listed.value.filter(awaitsReview).sort((a, b) => isLong(a) - isLong(b)) : [];
    for (const { id } of waiting) {
      if (signal.aborted) return;
      // A game that the worker gives up on stays unreviewed, and is tried again on the next visit.
      await dispatch(reviewSavedGame(id, signal)).catch(() => undefined);
    }
  };

/** Finds the accuracy of every finished game that lacks one, latest first. Gives a function that stops it. */
export const reviewUnreviewed =
  (scope: Scope): AppThunk<() => void> =>
  (dispatch) => {
    const stopping = new AbortController();
    let backlog = Promise.resolve();
    let timer: ReturnType<typeof setTimeout> | undefined;
    function lookSoon(): void {
      clearTimeout(timer);
      timer = setTimeout(() => {
        backlog = backlog.then(() => dispatch(reviewBacklog(scope, stopping.signal)));
      }, QUIET_MS);
    }
    const unwatch = dispatch(
      listenWith(
        screenListener({
          actionCreator: libraryChanged,
          effect: ({ payload }) => void (payload.some(({ change }) => change === 'saved') && lookSoon()),
        }),
      ),
    );
    lookSoon();
    return () => {
      clearTimeout(timer);
      unwatch();
      stopping.abort();
    };
  };
