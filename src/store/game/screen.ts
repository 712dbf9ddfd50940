import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { Problem } from '../../lib/result';
import { routeOpened, type RouteName } from '../routes';
import { gameLeft, gameResumed, replacesGame } from './events';

interface ScreenState {
  /** For effects to know where the player is. Screens follow the address, which time travel leaves alone. */
  route: RouteName;
  /** How the game that the address names stands. */
  game: 'left' | 'loading' | 'open';
  problem: Problem | null;
}

const initialState: ScreenState = { route: 'home', game: 'left', problem: null };

export const screenSlice = createSlice({
  name: 'screen',
  initialState,
  reducers: {
    gameLoading: (screen) => ({ ...screen, game: 'loading' as const, problem: null }),
    gameNotOpened: (screen, { payload: problem }: PayloadAction<Problem>) => ({ ...screen, problem }),
  },
  extraReducers: (builder) => {
    builder
      .addCase(routeOpened, (screen, { payload }) => ({ ...screen, route: payload.name }))
      .addCase(gameLeft, (screen) => ({ ...screen, game: 'left' }))
      .addMatcher(isAnyOf(replacesGame, gameResumed), (screen) => ({
        ...screen,
        game: 'open',
        problem: null,
      }));
  },
  selectors: {
    selectIsGameOpen: (screen) => screen.game === 'open',
    selectIsGameLoading: (screen) => screen.game === 'loading',
    selectOpeningProblem: (screen) => screen.problem,
  },
});

export const { gameLoading, gameNotOpened } = screenSlice.actions;
export const { selectIsGameOpen, selectIsGameLoading, selectOpeningProblem } = screenSlice.selectors;
