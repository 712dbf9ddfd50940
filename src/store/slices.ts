import { combineSlices } from '@reduxjs/toolkit';
import { accountSlice } from './account';
import { api } from './api/api';
import { aimSlice } from './battleship/aim';
import { analysisSlice } from './battleship/analysis';
import { boardSlice } from './battleship/board';
import { fleetSlice } from './battleship/fleet';
import { costsShownSlice } from './battleship/heatMap';
import { hintSlice } from './battleship/hints';
import { originSlice } from './battleship/openReview';
import { reviewSlice } from './battleship/review';
import { verdictsSlice } from './battleship/reviewVerdicts';
import { rulesDraftSlice } from './battleship/rulesDraft';
import { shotsSlice } from './battleship/shots';
import { viewerSlice } from './battleship/view';
import { answersSlice } from './engine';
import { unreviewedSlice } from './game/accuracy';
import { practiceSlice } from './game/practice';
import { refusalSlice } from './game/refusal';
import { replaySlice } from './game/replay';
import { savingSlice } from './game/saving';
import { screenSlice } from './game/screen';
import { whatIfSlice } from './game/whatIf';
import { librarySlice } from './library';
import { assistSlice } from './minesweeper/hints';
import { minefieldSlice } from './minesweeper/minefield';
import { positionSlice } from './minesweeper/position';
import { onlineSlice } from './online/online';
import { settingsSlice } from './settings';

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
  hintSlice,
  reviewSlice,
  verdictsSlice,
  originSlice,
  practiceSlice,
  costsShownSlice,
  analysisSlice,
  rulesDraftSlice,
  minefieldSlice,
  assistSlice,
  positionSlice,
  unreviewedSlice,
  settingsSlice,
  savingSlice,
  librarySlice,
  accountSlice,
  onlineSlice,
  api,
);
