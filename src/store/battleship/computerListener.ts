import type { Preferences } from '../../formats/preferences';
import { mixSeed } from '../../lib/random';
import { volleySize } from '../../rules/battleship/standing';
import type { Seat } from '../../rules/battleship/types';
import { positionOf } from '../../rules/battleship/view';
import { askEngine } from '../askEngine';
import { gameLeft, replacesGame } from '../game/events';
import type { RootState, StartListening } from '../types';
import { targetRefused } from './aim';
import { shotFired } from './events';
import { selectGame, selectOccasion, selectSeatToMove } from './gameSelectors';

export const PACE_MS: Record<Preferences['pace'], number> = { instant: 0, brisk: 650, countdown: 3000 };

const RETRY_MS = 3000;

export function selectComputerToMove(state: RootState): Seat | null {
  const seat = state.board.mode === 'versus' ? selectSeatToMove(state) : null;
  return seat !== null && state.board.seats[seat].level ? seat : null;
}

export function listenForComputerTurns(startListening: StartListening): void {
  /** The history that the computer is answering now. */
  let pondering: RootState['shots'] | null = null;

  startListening({
    // It watches the state and not for a shot, so that a resumed or time-travelled game goes on too.
    predicate: (action, state) =>
      gameLeft.match(action) ||
      replacesGame(action) ||
      (selectComputerToMove(state) !== null && state.shots !== pondering),
    effect: async (action, { cancelActiveListeners, delay, dispatch, getState, pause, signal, extra }) => {
      cancelActiveListeners();
      const state = getState();
      const seat = gameLeft.match(action) ? null : selectComputerToMove(state);
      const level = seat !== null && state.board.seats[seat].level;
      pondering = level ? state.shots : null;
      if (!level) return;

      const game = selectGame(state);
      const occasion = selectOccasion(state);
      const seed = mixSeed(state.board.seed, occasion.turn);
      const think = askEngine(
        'chooseTargets',
        [level, positionOf(game, seat), volleySize(game, seat), seed],
        signal,
      );

      let [cells] = await pause(Promise.all([dispatch(think), delay(PACE_MS[state.settings.pace])]));
      while (!Array.isArray(cells)) {
        dispatch(targetRefused('The computer could not be reached. Trying again…'));
        await delay(RETRY_MS);
        cells = await pause(dispatch(think));
      }
      pondering = null;
      dispatch(shotFired({ seat, cells, time: extra.now(), occasion }));
    },
  });
}
