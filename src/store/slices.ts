import { combineSlices } from '@reduxjs/toolkit';
import { analysisSlice } from './analysis/analysisSlice';
import { aimSlice } from './battleship/aimSlice';
import { boardSlice } from './battleship/boardSlice';
import { fleetSlice } from './battleship/fleetSlice';
import { hintSlice } from './battleship/hintSlice';
import { reviewSlice } from './battleship/reviewSlice';
import { shotsSlice } from './battleship/shotsSlice';
import { viewerSlice } from './battleship/viewerSlice';
import { savingSlice } from './library/savingSlice';
import { assistSlice } from './minesweeper/assistSlice';
import { minefieldSlice } from './minesweeper/minefieldSlice';
import { onlineSlice } from './online/onlineSlice';
import { replaySlice } from './replay/replaySlice';
import { settingsSlice } from './settings/settingsSlice';

export const slicesReducer = combineSlices(
  boardSlice,
  fleetSlice,
  shotsSlice,
  replaySlice,
  aimSlice,
  viewerSlice,
  hintSlice,
  reviewSlice,
  analysisSlice,
  minefieldSlice,
  assistSlice,
  settingsSlice,
  savingSlice,
  onlineSlice,
);

export type RootState = ReturnType<typeof slicesReducer>;
