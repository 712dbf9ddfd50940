import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { readFieldQuery } from '@/formats/addresses';
import { newRecord, withAbandoned } from '@/formats/record/record';
import type { MinesweeperRecord } from '@/formats/record/types';
import { cellNamed, type CellName } from '@/lib/coordinates';
import { clamp } from '@/lib/lists';
import type { Problem } from '@/lib/result';
import { latestTime } from '@/rules/minesweeper/standing';
import type { Dealer, FieldGame } from '@/rules/minesweeper/types';
import { askEngine } from '@/store/engine';
import { inputRefused } from '@/store/game/refusal';
import { leavesGame } from '@/store/game/screen';
import { selectIsRacing, selectIsRefereed, selectStep } from '@/store/game/selectors';
import type { Question } from '@/store/questions';
import { listenForRoute, paths } from '@/store/routes';
import type { AppThunk, RootState, StartListening } from '@/store/types';
import { boardDealt, gameAbandoned, minefieldOpened, minefieldStarted } from './events';
import { selectField, selectIsFieldOver } from './minefield';

/** How a game of Minesweeper is getting under way. None of it is saved with the game. */
interface FieldStartState {
  /** The first cell of a no-guess board that is being made. `moveReducer` sets it. */
  dealing: CellName | null;
  /** Why the last such board could not be made. */
  dealProblem: Problem | null;
  /** The id of the game that a restart left for this one. */
  abandonedId: string | null;
}

const initialState: FieldStartState = { dealing: null, dealProblem: null, abandonedId: null };

export const fieldStartSlice = createSlice({
  name: 'fieldStart',
  initialState,
  reducers: {
    dealCancelled: (start) => ({ ...start, dealing: null }),
    dealFailed: (start, { payload: dealProblem }: PayloadAction<Problem>) => ({
      ...start,
      dealing: null,
      dealProblem,
    }),
    undoOffered: (start, { payload: abandonedId }: PayloadAction<string>) => ({ ...start, abandonedId }),
  },
  extraReducers: (builder) => {
    builder
      .addCase(boardDealt, (start) => ({ ...start, dealing: null }))
      .addMatcher(leavesGame, () => initialState);
  },
  selectors: {
    selectDealingCell: (start) => start.dealing,
    selectDealProblem: (start) => start.dealProblem,
  },
});

export const { dealCancelled } = fieldStartSlice.actions;
const { dealFailed, undoOffered } = fieldStartSlice.actions;
export const { selectDealingCell, selectDealProblem } = fieldStartSlice.selectors;

type NewField = Pick<FieldGame, 'rules' | 'dealer'> &
  Partial<Pick<MinesweeperRecord, 'layout' | 'moves' | 'practice'>>;

/** Starts a game and goes to it. */
export const startMinefield =
  (game: NewField, { replace = false } = {}): AppThunk =>
  (dispatch, _, { freshId, navigate, now }) => {
    const id = freshId();
    const blank = {
      kind: 'minesweeper',
      id,
      createdAt: now(),
      startedAt: null,
      layout: null,
      moves: [],
    } as const;
    dispatch(minefieldStarted(newRecord({ ...blank, ...game })));
    navigate(paths.game(id), { replace });
  };

/** A game that follows one from a server has its mines laid here. */
const localDealer = (dealer: Dealer): Dealer => (dealer === 'server' ? 'random' : dealer);

export const dealQuestion: Question = {
  selectKey: (state) => state.fieldStart.dealing,
  async ask(api) {
    const { minefield, fieldStart } = api.getState();
    if (!minefield || !fieldStart.dealing) return;
    const [{ id: gameId, rules }, cell] = [minefield, fieldStart.dealing];
    const layout = await askEngine(
      api,
      'noGuessLayout',
      rules,
      cellNamed(rules, cell),
      api.extra.freshSeed(),
    );
    if (!layout.ok) return api.dispatch(dealFailed(layout.error));
    const time = Math.max(api.extra.now(), latestTime(minefield));
    api.dispatch(boardDealt({ gameId, layout: layout.value, move: { action: 'open', cell, time } }));
  },
};

/** An address with a size starts a game, whose own route replaces it so that a reload resumes. */
export function listenForNewMinefields(startListening: StartListening): void {
  listenForRoute(startListening, ['minesweeper'], ({ query }, { dispatch }) => {
    const setup = readFieldQuery(query);
    if (setup?.ok) dispatch(startMinefield(setup.value, { replace: true }));
  });
}

/** Fresh mines on a field like the one in the store. A board from a file stays, and once played is practice. Back skips the game that was left. */
const startAnother = (): AppThunk => (dispatch, getState) => {
  const { rules, dealer, layout, moves } = selectField(getState());
  const { practice, hinted } = getState().minefield ?? {};
  const isSeen = Boolean(practice || hinted) || moves.length > 0;
  const next = dealer === 'fixed' ? { dealer, layout, practice: isSeen } : { dealer: localDealer(dealer) };
  dispatch(startMinefield({ rules, ...next }, { replace: true }));
};

/** The game that Undo would go back to. The offer ends with this game's first move. */
export const selectUndoableId = ({ fieldStart, minefield }: RootState): string | null =>
  minefield?.moves.length === 0 ? fieldStart.abandonedId : null;

/** Abandons a game that is under way. One that a server drew stays there, in progress, and a race cannot be restarted. */
export const playAgain =
  (): AppThunk =>
  (dispatch, getState, { now }) => {
    const state = getState();
    if (selectIsRacing(state)) return;
    const isUnderWay = selectField(state).moves.length > 0 && !selectIsFieldOver(state);
    const left = isUnderWay && !selectIsRefereed(state) ? state.minefield : null;
    if (left) dispatch(gameAbandoned(now()));
    dispatch(startAnother());
    // A slip is often a double press, which must not cost the way back.
    const undoableId = left?.id ?? selectUndoableId(state);
    if (undoableId) dispatch(undoOffered(undoableId));
  };

export const undoRestart =
  (): AppThunk<Promise<void>> =>
  async (dispatch, getState, { library, navigate }) => {
    const id = selectUndoableId(getState());
    if (!id) return;
    const saved = await library.load(id);
    if (selectUndoableId(getState()) !== id) return;
    if (!saved.ok) return void dispatch(inputRefused(saved.error));
    if (saved.value.kind !== 'minesweeper') return;
    dispatch(minefieldOpened(withAbandoned(saved.value.record, false)));
    navigate(paths.game(id), { replace: true });
  };

/** The mines were laid around the first opening, so a copy keeps the moves up to that one. */
const movesAlwaysKept = ({ dealer, moves }: FieldGame): number =>
  dealer === 'fixed' ? 0 : moves.findIndex((move) => move.action === 'open') + 1;

export function selectCanTryAgain(state: RootState): boolean {
  const field = selectField(state);
  return field.layout !== null && movesAlwaysKept(field) < field.moves.length;
}

/** A practice copy of the finished game at the step on screen, with its clock running on from there. */
export const retryMinefield =
  (): AppThunk =>
  (dispatch, getState, { now }) => {
    const field = selectField(getState());
    const { rules, dealer, layout, moves } = field;
    const kept = moves.slice(0, clamp(selectStep(getState()), movesAlwaysKept(field), moves.length - 1));
    const shift = now() - (kept.at(-1)?.time ?? 0);
    const shifted = kept.map((move) => ({ ...move, time: Math.max(0, move.time + shift) }));
    dispatch(startMinefield({ rules, dealer: localDealer(dealer), layout, moves: shifted, practice: true }));
  };
