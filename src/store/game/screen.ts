import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { Problem } from '@/lib/result';
import { routeOpened, type RouteName } from '@/store/routes';
import { gameLeft, gameResumed, replacesGame } from './events';

interface ScreenState {
  /** For effects to know where the player is. Screens follow the address, which time travel leaves alone. */
  route: RouteName;
  /** How the game that the address names stands. */
  game: 'left' | 'loading' | 'open';
  /** Whether the library has since removed the game in the store, which then must not be shown again. */
  isRemoved: boolean;
  problem: Problem | null;
}

const initialState: ScreenState = { route: 'home', game: 'left', isRemoved: false, problem: null };

export const screenSlice = createSlice({
  name: 'screen',
  initialState,
  reducers: {
    gameLoading: (screen) => ({ ...screen, game: 'loading' as const, problem: null }),
    gameRemoved: (screen) => ({ ...screen, isRemoved: true }),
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
      }))
      .addMatcher(replacesGame, (screen) => ({ ...screen, isRemoved: false }));
  },
  selectors: {
    selectIsGameOpen: (screen) => screen.game === 'open',
    selectIsGameLoading: ({ game, isRemoved }) => game === 'loading' || (game === 'left' && isRemoved),
    selectIsGameRemoved: (screen) => screen.isRemoved,
    selectOpeningProblem: (screen) => screen.problem,
  },
});

export const { gameLoading, gameRemoved, gameNotOpened } = screenSlice.actions;
export const { selectIsGameOpen, selectIsGameLoading, selectIsGameRemoved, selectOpeningProblem } =
  screenSlice.selectors;
