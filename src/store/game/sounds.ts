import { isAnyOf } from '@reduxjs/toolkit';
import { OUTCOMES } from '@/rules/battleship/types';
import { uncovers } from '@/rules/minesweeper/gameIndex';
import type { Sound } from '@/services/sounds';
import { playerResigned, shotFired, shotReported } from '@/store/battleship/events';
import { selectIsBattleWon } from '@/store/battleship/selectors';
import { boardDealt, movePlayed, moveReported } from '@/store/minesweeper/events';
import { selectField } from '@/store/minesweeper/minefield';
import type { RootState, StartListening } from '@/store/types';
import { selectGameKind, selectIsFinished, type GameKind } from './selectors';

interface GameSounds {
  ofMove(state: RootState, before: RootState): Sound | undefined;
  isWon(state: RootState): boolean;
}

const GAMES: Record<GameKind, GameSounds> = {
  battleship: {
    ofMove({ shots }, before) {
      const volley = shots.slice(before.shots.length);
      return OUTCOMES.findLast((outcome) => volley.some((shot) => shot.outcome === outcome));
    },
    isWon: selectIsBattleWon,
  },
  minesweeper: {
    ofMove(state, before) {
      const { moves, exploded } = selectField(state);
      if (moves.slice(before.minefield?.moves.length).some(uncovers))
        return exploded.length > 0 ? 'hit' : 'miss';
    },
    isWon: (state) => selectField(state).exploded.length === 0,
  },
};

export function listenForSounds(startListening: StartListening): void {
  startListening({
    matcher: isAnyOf(shotFired, shotReported, playerResigned, movePlayed, boardDealt, moveReported),
    effect: (_, { getState, getOriginalState, extra }) => {
      const [state, before] = [getState(), getOriginalState()];
      const kind = state.settings.sound && selectGameKind(state);
      if (!kind) return;
      const sound = GAMES[kind].ofMove(state, before);
      if (sound) extra.playSound(sound);
      if (selectIsFinished(state) && !selectIsFinished(before))
        extra.playSound(GAMES[kind].isWon(state) ? 'won' : 'lost');
    },
  });
}
