import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import * as z from 'zod/mini';
import { cellName, parseCell, type CellName } from '@/lib/coordinates';
import type { Seat } from '@/rules/battleship/types';
import { localValue } from '@/services/localValues';
import { inputRefused, tryInput } from '@/store/game/refusal';
import { gameResumed, leavesGame } from '@/store/game/screen';
import type { AppThunk, StartListening } from '@/store/types';
import { battleOpened, playerResigned, shotFired, targetsChosen } from './events';
import { selectTurnId } from './selectors';
import { devicePassed, deviceTaken, selectCanFire, selectViewer } from './viewer';

interface AimState {
  /** Cells marked but not yet fired at, in the order marked. */
  targets: CellName[];
}

export const NO_AIM: AimState = { targets: [] };

/** Choosing a target needs the rules, so `fireReducer` does that. */
export const aimSlice = createSlice({
  name: 'aim',
  initialState: NO_AIM,
  reducers: {
    targetsMarked: (_, { payload: targets }: PayloadAction<CellName[]>) => ({ targets }),
  },
  extraReducers: (builder) => {
    builder.addMatcher(isAnyOf(playerResigned, devicePassed, leavesGame), () => NO_AIM);
  },
  selectors: { selectTargets: (aim) => aim.targets },
});

export const { targetsMarked } = aimSlice.actions;
export const { selectTargets } = aimSlice.selectors;

export const resignAs =
  (seat: Seat): AppThunk =>
  (dispatch, _, { now }) =>
    void dispatch(playerResigned({ seat }, now()));

// These turn input into events, and give whether the reducer took them. They never work out what a shot hits.

const fireAt =
  (cells: string[]): AppThunk<boolean> =>
  (dispatch, getState, { now }) =>
    dispatch(tryInput(shotFired({ seat: selectViewer(getState()) ?? 0, cells, time: now() })));

export const fireAtTargets = (): AppThunk<boolean> => (dispatch, getState) =>
  dispatch(fireAt(getState().aim.targets));

/** A cell chosen by tap, key or typing: fired at, aimed at, or marked for the volley. */
export const chooseTarget =
  (target: CellName, by: 'pointer' | 'keyboard'): AppThunk<boolean> =>
  (dispatch, getState) => {
    const { board, aim, settings } = getState();
    const onlyAims = settings.aimFirst && by === 'pointer' && !aim.targets.includes(target);
    return dispatch(board.options.salvo || onlyAims ? tryInput(targetsChosen([target])) : fireAt([target]));
  };

const ONE_CELL = /\p{L}+ ?\p{Nd}+|\p{Nd}+ ?\p{L}+/gu;

/** The cells of a list, or the whole text where it holds anything else. */
function cellsIn(text: string): string[] {
  const isList = /^[\s,;，、،]*$/.test(text.replace(ONE_CELL, ''));
  return (isList && text.match(ONE_CELL)) || [text];
}

/** A line typed with these letters for columns. In salvo it may hold several targets, and an empty one fires the volley. */
export const typeTargets =
  (line: string, columns?: string): AppThunk<boolean> =>
  (dispatch, getState) => {
    const text = line.trim();
    const { size, options } = getState().board;
    if (options.salvo && text === '') return dispatch(fireAtTargets());
    const targets: CellName[] = [];
    for (const typed of options.salvo ? cellsIn(text) : [text]) {
      const cell = parseCell(size, typed, columns);
      if (!cell.ok) return dispatch(tryInput(inputRefused(cell.error)));
      targets.push(cellName(size, cell.value));
    }
    return dispatch(options.salvo ? tryInput(targetsChosen(targets)) : fireAt(targets));
  };

const MOST_GAMES = 10;

const STORED_AIMS = localValue(
  'aim',
  z.array(z.object({ gameId: z.string(), turn: z.number(), targets: z.array(z.string()) })),
);

/** A volley's marks are no part of the record until they are fired, so they wait in storage for a reload. */
export function listenForAim(startListening: StartListening): void {
  startListening({
    actionCreator: targetsChosen,
    effect: (_, { getState, extra: { localValues } }) => {
      const state = getState();
      const { gameId, turn } = selectTurnId(state);
      if (gameId === null || !state.board.options.salvo || state.refusal) return;
      const others = STORED_AIMS.read(localValues)?.filter((aim) => aim.gameId !== gameId) ?? [];
      STORED_AIMS.write(localValues, [{ gameId, turn, ...state.aim }, ...others].slice(0, MOST_GAMES));
    },
  });

  startListening({
    matcher: isAnyOf(battleOpened, gameResumed, deviceTaken),
    effect: (_, { dispatch, getState, extra: { localValues } }) => {
      const state = getState();
      if (!selectCanFire(state) || state.aim.targets.length > 0) return;
      const now = selectTurnId(state);
      const kept = STORED_AIMS.read(localValues)?.find(
        ({ gameId, turn }) => gameId === now.gameId && turn === now.turn,
      );
      if (kept?.targets.length) dispatch(targetsChosen(kept.targets));
    },
  });
}
