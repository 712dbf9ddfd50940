import { playerSeatOf } from '@/formats/record/summarise';
import type { CheckedRecord } from '@/formats/record/types';
import { ok, type Result } from '@/lib/result';
import { toldOf } from '@/rules/minesweeper/view';
import type { Library, ListedGame, ReviewNotes } from '@/services/library/types';
import { judgeSide } from '@/store/battleship/reviewVerdicts';
import { reviewField } from '@/store/minesweeper/review';
import type { ListenerApi } from '@/store/types';
import { notesOn, notesOnField } from './reviewNotes';

// Finds the saved games that have no review, and reviews one that is not on screen.

/** Longer games take minutes to review, so they wait until the others are done. */
const QUICK_MOVE_COUNT = 500;
const SCAN_PAGE_LENGTH = 100;

/** Version 1 kept only a minefield's accuracy, so one with mistakes is reviewed again to find them. */
export const awaitsReview = ({ kind, status, accuracy, needlessGuesses }: ListedGame): boolean =>
  status !== 'playing' &&
  (accuracy === undefined || (kind === 'minesweeper' && (accuracy ?? 1) < 1 && !needlessGuesses));

/** A page at a time, so that a large library never holds up the screen. */
async function everyGame(library: Library, signal: AbortSignal): Promise<ListedGame[]> {
  const games: ListedGame[] = [];
  for (let hasMore = true; hasMore && !signal.aborted;) {
    const page = await library.list(SCAN_PAGE_LENGTH, games.at(-1));
    if (!page.ok) return [];
    games.push(...page.value.games);
    hasMore = page.value.hasMore;
  }
  return games;
}

export async function findUnreviewed(library: Library, signal: AbortSignal): Promise<string[]> {
  const isLong = ({ moveCount }: ListedGame): number => Number(moveCount > QUICK_MOVE_COUNT);
  const waiting = (await everyGame(library, signal)).filter(awaitsReview);
  return waiting.sort((a, b) => isLong(a) - isLong(b)).map(({ id }) => id);
}

async function reviewSaved(api: ListenerApi, checked: CheckedRecord): Promise<Result<ReviewNotes>> {
  switch (checked.kind) {
    case 'minesweeper': {
      const review = await reviewField(api, toldOf(checked.game));
      return review.ok ? ok(notesOnField(checked.record, review.value.openings)) : review;
    }
    case 'battleship': {
      const side = await judgeSide(api, checked.game, playerSeatOf(checked));
      return side.ok ? ok(notesOn(checked, side.value.shots)) : side;
    }
  }
}

export async function reviewAndNote(api: ListenerApi, id: string): Promise<void> {
  const saved = await api.pause(api.extra.library.load(id));
  const found = saved.ok && (await reviewSaved(api, saved.value));
  // A game that the worker gives up on stays unreviewed, and is tried again on the next visit.
  if (found && (found.ok || found.error.code !== 'engine-failed')) {
    await api.extra.library.noteReview(id, found.ok ? found.value : { accuracy: null });
  }
}
