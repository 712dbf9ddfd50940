import type { Store } from '@reduxjs/toolkit';
import { fileStem } from '@/services/files';
import { selectRecord } from '@/store/game/record';
import type { RootState } from '@/store/types';
import type { Say } from '@/words/words';
import { drawFilm, type Film } from './film';
import { drawPoster, type Poster } from './poster';

export interface PictureRequest {
  format: 'png' | 'gif';
  /** With a finished game in it. */
  store: Store<RootState>;
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

/** What a game shows in its two pictures. */
export interface Pictures {
  posterOf(say: Say, state: RootState): Poster;
  filmOf(say: Say, state: RootState): Film;
  /** Whether the engine has yet to find something that the poster shows. */
  selectIsPending?(state: RootState): boolean;
}

/** A very long game takes minutes to review, and its poster then goes without. */
const LONGEST_WAIT_MS = 10_000;

function stateOnceReady(store: Store<RootState>, isPending: Pictures['selectIsPending']): Promise<RootState> {
  return new Promise((resolve) => {
    const timer = setTimeout(settle, LONGEST_WAIT_MS);
    const unsubscribe = store.subscribe(check);
    function settle(): void {
      clearTimeout(timer);
      unsubscribe();
      resolve(store.getState());
    }
    function check(): void {
      if (!isPending?.(store.getState())) settle();
    }
    check();
  });
}

export async function makePicture(
  say: Say,
  { posterOf, filmOf, selectIsPending }: Pictures,
  { format, store, signal, onProgress }: PictureRequest,
): Promise<File> {
  const name = `hindsight-${fileStem(selectRecord(store.getState())!.record)}.${format}`;
  const picture = await (format === 'png'
    ? drawPoster(say, posterOf(say, await stateOnceReady(store, selectIsPending)))
    : drawFilm(say, filmOf(say, store.getState()), signal, onProgress));
  return new File([picture], name, { type: picture.type });
}
