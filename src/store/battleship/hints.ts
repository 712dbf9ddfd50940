import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Advice } from '../../engine/battleship/types';
import { gameLeft, replacesGame } from '../game/events';
import type { Occasion } from './events';

type Answer = Occasion & { advice: Advice };

export interface HintState {
  /** One good shot, or the whole heat map. The map stays on from turn to turn. */
  wanted: 'shot' | 'map' | null;
  /** The turn that it was asked for. */
  turn: number;
  answer: Answer | null;
}

const initialState: HintState = { wanted: null, turn: 0, answer: null };

export const hintSlice = createSlice({
  name: 'hint',
  initialState,
  reducers: {
    hintAsked: (hint, { payload }: PayloadAction<{ wanted: 'shot' | 'map'; turn: number }>) => ({
      ...hint,
      ...payload,
    }),
    hintArrived: (hint, { payload: answer }: PayloadAction<Answer>) => ({ ...hint, answer }),
    hintDismissed: () => initialState,
  },
  extraReducers: (builder) => {
    builder.addMatcher(
      (action) => replacesGame(action) || gameLeft.match(action),
      () => initialState,
    );
  },
});

export const { hintAsked, hintArrived, hintDismissed } = hintSlice.actions;
