import { OUTCOMES } from '../../rules/battleship/types';
import { replacesGame } from '../game/events';
import type { StartListening } from '../types';

export function listenForSounds(startListening: StartListening): void {
  startListening({
    predicate: (action, state, before) =>
      state.settings.sound && state.shots.length > before.shots.length && !replacesGame(action),
    effect: (_, { getState, getOriginalState, extra }) => {
      const volley = getState().shots.slice(getOriginalState().shots.length);
      const loudest = OUTCOMES.findLast((outcome) => volley.some((shot) => shot.outcome === outcome));
      if (loudest) extra.playSound(loudest);
    },
  });
}
