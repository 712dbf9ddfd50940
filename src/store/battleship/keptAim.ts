import { isAnyOf } from '@reduxjs/toolkit';
import * as z from 'zod/mini';
import { gameResumed } from '@/store/game/events';
import type { StartListening } from '@/store/types';
import { battleOpened, targetsChosen } from './events';
import { selectTurnId } from './selectors';
import { deviceTaken, selectCanFire } from './view';

const AIM_KEY = 'aim';
const MOST_GAMES = 10;

const keptSchema = z.catch(
  z.array(z.object({ gameId: z.string(), turn: z.number(), targets: z.array(z.string()) })),
  [],
);

/** A volley's marks are no part of the record until they are fired, so they wait in storage for a reload. */
export function listenForAim(startListening: StartListening): void {
  startListening({
    actionCreator: targetsChosen,
    effect: (_, { getState, extra: { localValues } }) => {
      const state = getState();
      if (!state.board.options.salvo || state.refusal) return;
      const others = keptSchema
        .parse(localValues.read(AIM_KEY))
        .filter(({ gameId }) => gameId !== state.board.id);
      localValues.write(AIM_KEY, [{ ...selectTurnId(state), ...state.aim }, ...others].slice(0, MOST_GAMES));
    },
  });

  startListening({
    matcher: isAnyOf(battleOpened, gameResumed, deviceTaken),
    effect: (_, { dispatch, getState, extra: { localValues } }) => {
      const state = getState();
      if (!selectCanFire(state) || state.aim.targets.length > 0) return;
      const now = selectTurnId(state);
      const kept = keptSchema
        .parse(localValues.read(AIM_KEY))
        .find(({ gameId, turn }) => gameId === now.gameId && turn === now.turn);
      if (kept?.targets.length) dispatch(targetsChosen(kept.targets));
    },
  });
}
