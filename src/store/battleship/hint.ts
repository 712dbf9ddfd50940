import { createSelector, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Advice } from '@/engine/battleship/types';
import { volleySize } from '@/rules/battleship/standing';
import type { Hider, Position } from '@/rules/battleship/types';
import { positionOf, withHider } from '@/rules/battleship/view';
import { createQuestion } from '@/store/engine';
import { inputRefused } from '@/store/game/refusal';
import { leavesGame } from '@/store/game/screen';
import { selectIsRacing } from '@/store/game/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import type { AppThunk, RootState } from '@/store/types';
import { hintArrived } from './events';
import { selectEnemyHider } from './hiders';
import { selectSeatToMove, selectTurnId } from './selectors';
import { selectCanFire, selectView } from './viewer';

interface HintState {
  /** One good shot, or the whole heat map. The map stays on from turn to turn. */
  wanted: 'shot' | 'map' | null;
  /** The turn that it was asked for. */
  turn: number;
}

const initialState: HintState = { wanted: null, turn: 0 };

export const hintSlice = createSlice({
  name: 'hint',
  initialState,
  reducers: {
    hintAsked: (_, { payload }: PayloadAction<HintState>) => payload,
    hintDismissed: () => initialState,
  },
  extraReducers: (builder) => {
    builder.addMatcher(leavesGame, () => initialState);
  },
});

export const { hintAsked, hintDismissed } = hintSlice.actions;

export const selectAllowsHints = (state: RootState): boolean =>
  (state.board.mode === 'solo' || state.board.mode === 'versus') && !selectIsRacing(state);

export const selectIsHintFresh = (state: RootState): boolean => state.hint.turn === selectTurnId(state).turn;

export const selectHintWanted = (state: RootState): HintState['wanted'] =>
  state.hint.wanted === 'map' || selectIsHintFresh(state) ? state.hint.wanted : null;

/** A good shot first, and then the heat map. */
export const askForHint = (): AppThunk => (dispatch, getState) => {
  const state = getState();
  const wanted = selectHintWanted(state) ? 'map' : 'shot';
  if (selectCanFire(state) && !selectIsRacing(state))
    dispatch(hintAsked({ wanted, turn: selectTurnId(state).turn }));
};

const selectOwnEnemyHider = (state: RootState): Hider | null => selectEnemyHider(state, 0);

export const selectHintPosition = createSelector(
  [
    (state: RootState) =>
      selectHintWanted(state) && selectSeatToMove(state) === 0 ? selectView(state) : null,
    selectOwnEnemyHider,
  ],
  (view, hider) => view && hider && withHider(positionOf(view, 0), hider),
  LATEST_ONLY,
);

export const hintQuestion = createQuestion({
  topic: 'hint',
  task: 'adviseShot',
  selectArgs: createSelector(
    [
      selectHintPosition,
      (state: RootState) => state.board.seed,
      (state: RootState) => volleySize(selectView(state), 0),
    ],
    (position, seed, count): [Position, number, number] | null => position && [position, seed, count],
    LATEST_ONLY,
  ),
  onAnswer({ dispatch, getState }) {
    const { id, hinted } = getState().board;
    if (!hinted) dispatch(hintArrived({ gameId: id }));
  },
  onFailure(problem, { dispatch }) {
    dispatch(hintDismissed());
    dispatch(inputRefused(problem));
  },
});

export const selectHint = (state: RootState): Advice | null =>
  selectCanFire(state) ? (hintQuestion.selectValue(state) ?? null) : null;
