import { createAction, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { Problem } from '@/lib/result';
import { battleOpened, battleStarted } from '@/store/battleship/events';
import { minefieldOpened, minefieldStarted } from '@/store/minesweeper/events';

/** The player went to another screen. The game stays in the store, but its effects stop. */
export const gameLeft = createAction('game/left');

export const gameResumed = createAction('game/resumed');

/** The player may no longer see the game in the store, which is left with none. */
export const gameCleared = createAction('game/cleared');

const opensGame = isAnyOf(battleStarted, battleOpened, minefieldStarted, minefieldOpened);

/** The store holds one game at a time, so each of these clears every slice of the one before. */
export const replacesGame = isAnyOf(opensGame, gameCleared);

export const leavesGame = isAnyOf(replacesGame, gameLeft);

interface ScreenState {
  /** How the game that the address names stands. */
  game: 'left' | 'loading' | 'open';
  /** Whether the library has since removed the game in the store, which then must not be shown again. */
  isRemoved: boolean;
  problem: Problem | null;
}

const initialState: ScreenState = { game: 'left', isRemoved: false, problem: null };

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
      .addCase(gameLeft, (screen) => ({ ...screen, game: 'left' }))
      .addCase(gameCleared, (screen) => (screen.game === 'open' ? { ...screen, game: 'left' } : screen))
      .addMatcher(isAnyOf(opensGame, gameResumed), (screen) => ({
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
