import { isAnyOf } from '@reduxjs/toolkit';
import { OUTCOMES, type Outcome } from '../../rules/battleship/types';
import { uncovers } from '../../rules/minesweeper/gameIndex';
import { shotFired, shotReported } from '../battleship/events';
import { boardDealt, movePlayed, moveReported } from '../minesweeper/events';
import { selectField } from '../minesweeper/minefield';
import type { RootState, StartListening } from '../types';
import { selectGameKind, type GameKind } from './selectors';

/** What the latest action sounds like, in each kind of game. */
const SOUNDS: Record<GameKind, (state: RootState, before: RootState) => Outcome | undefined> = {
  battleship({ shots }, before) {
    const volley = shots.slice(before.shots.length);
    return OUTCOMES.findLast((outcome) => volley.some((shot) => shot.outcome === outcome));
  },
  minesweeper(state, before) {
    const { moves, exploded } = selectField(state);
    if (moves.slice(before.minefield?.moves.length).some(uncovers))
      return exploded.length > 0 ? 'sunk' : 'miss';
  },
};

export function listenForSounds(startListening: StartListening): void {
  startListening({
    matcher: isAnyOf(shotFired, shotReported, movePlayed, boardDealt, moveReported),
    effect: (_, { getState, getOriginalState, extra }) => {
      const kind = getState().settings.sound && selectGameKind(getState());
      const sound = kind && SOUNDS[kind](getState(), getOriginalState());
      if (sound) extra.playSound(sound);
    },
  });
}
