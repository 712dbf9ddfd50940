import { combineSlices, type Reducer, type UnknownAction } from '@reduxjs/toolkit';
import { accountSlice } from './account';
import { api } from './api/api';
import { aimSlice } from './battleship/aim';
import { analysisSlice, markReducer } from './battleship/analysis';
import { boardSlice } from './battleship/board';
import { fleetSlice, placementReducer } from './battleship/fleet';
import { heatMapSlice } from './battleship/heatMap';
import { hidersSlice } from './battleship/hiders';
import { hintSlice } from './battleship/hint';
import { queueSlice } from './battleship/queue';
import { reviewSlice } from './battleship/review';
import { rulesDraftSlice } from './battleship/rulesDraft';
import { scoutingSlice } from './battleship/scouting';
import { fireReducer, shotsSlice } from './battleship/shots';
import { viewerSlice } from './battleship/viewer';
import { answersSlice } from './engine';
import { practiceSlice } from './game/practice';
import { refusalSlice } from './game/refusal';
import { replaySlice } from './game/replay';
import { reviewQueueSlice } from './game/reviewQueue';
import { savingSlice } from './game/saving';
import { screenSlice } from './game/screen';
import { whatIfSlice } from './game/whatIf';
import { librarySlice } from './library';
import { fieldHintSlice } from './minesweeper/fieldHint';
import { fieldReviewSlice } from './minesweeper/fieldReview';
import { fieldStartSlice } from './minesweeper/fieldStart';
import { minefieldSlice } from './minesweeper/minefield';
import { moveReducer } from './minesweeper/moveReducer';
import { positionSlice } from './minesweeper/position';
import { proofSlice } from './minesweeper/proof';
import { onlineSlice } from './online/online';
import { roomSlice } from './online/room';
import { roomDraftSlice } from './online/roomDraft';
import { settingsSlice } from './settings';
import type { RootState } from './types';

export const slicesReducer = combineSlices(
  boardSlice,
  fleetSlice,
  shotsSlice,
  replaySlice,
  whatIfSlice,
  refusalSlice,
  screenSlice,
  answersSlice,
  aimSlice,
  viewerSlice,
  hidersSlice,
  hintSlice,
  reviewSlice,
  practiceSlice,
  heatMapSlice,
  analysisSlice,
  rulesDraftSlice,
  scoutingSlice,
  minefieldSlice,
  fieldStartSlice,
  fieldHintSlice,
  fieldReviewSlice,
  positionSlice,
  proofSlice,
  reviewQueueSlice,
  settingsSlice,
  savingSlice,
  librarySlice,
  accountSlice,
  onlineSlice,
  roomSlice,
  roomDraftSlice,
  queueSlice,
  api,
);

/** A move needs the board, the fleet and the history at once, and a slice sees only itself. */
const crossSliceReducers = [placementReducer, fireReducer, moveReducer, markReducer];

export const rootReducer: Reducer<RootState, UnknownAction, Partial<RootState>> = (state, action) =>
  crossSliceReducers.reduce((next, reducer) => reducer(next, action), slicesReducer(state, action));
