import type { Store } from '@reduxjs/toolkit';
import { fileStem } from '@/services/files';
import { selectRecord } from '@/store/game/record';
import type { RootState } from '@/store/types';
import { drawFilm, type Film } from './film';
import { drawPoster, type Poster } from './poster';

export interface PictureRequest {
  format: 'png' | 'gif';
  /** With a finished game in it. */
  store: Store<RootState>;
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

export type MakePicture = (request: PictureRequest) => Promise<File>;

interface Pictures {
  posterOf(state: RootState): Poster;
  filmOf(state: RootState): Film;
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

/** Joins a game's two pictures to the code that draws them. */
export const pictureMaker =
  ({ posterOf, filmOf, selectIsPending }: Pictures): MakePicture =>
  async ({ format, store, signal, onProgress }) => {
    const name = `hindsight-${fileStem(selectRecord(store.getState())!.record)}.${format}`;
    const picture = await (format === 'png'
      ? drawPoster(posterOf(await stateOnceReady(store, selectIsPending)))
      : drawFilm(filmOf(store.getState()), signal, onProgress));
    return new File([picture], name, { type: picture.type });
  };
