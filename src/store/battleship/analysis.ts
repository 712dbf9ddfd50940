import {
  createSelector,
  createSlice,
  isAnyOf,
  original,
  type PayloadAction,
  type UnknownAction,
} from '@reduxjs/toolkit';
import * as z from 'zod/mini';
import { makePosition, parsePosition } from '@/formats/position';
import { CHANCE, hiderKindOf, watersKey, YOU, type PlayerId } from '@/formats/record/hiders';
import { underRules, withMarkAt } from '@/rules/battleship/marking';
import type { Position, Rules } from '@/rules/battleship/types';
import { withHider } from '@/rules/battleship/view';
import { localValue } from '@/services/localValues';
import { libraryApi } from '@/store/api/library';
import { createQuestion } from '@/store/engine';
import { refused } from '@/store/game/refusal';
import { LATEST_ONLY } from '@/store/memoise';
import { listenForRoute, routeOpened } from '@/store/routes';
import type { ListenerApi, RootState, StartListening } from '@/store/types';
import { markRemoved, shotMarked } from './events';

/** A position as it was before a change that taking off the last mark would not undo. */
interface Earlier {
  position: Position;
  /** How many marks that change left. */
  marksLeft: number;
}

interface AnalysisState {
  /** The engine works on the board only while it is on screen. */
  isOpen: boolean;
  /** `null` until the board is first opened. */
  position: Position | null;
  earlier: Earlier[];
  /** How many marks the last change of rules took off or changed. */
  marksLost: number;
  /** It is no part of the position, so that a saved file never holds the fleets of your games. */
  hiddenBy: PlayerId;
}

const MOST_EARLIER = 20;

const initialState: AnalysisState = {
  isOpen: false,
  position: null,
  earlier: [],
  marksLost: 0,
  hiddenBy: CHANCE,
};

/** A change that changes nothing leaves Undo nothing to take back. */
function replaced(
  { position, earlier, ...rest }: AnalysisState,
  next: Position,
  marksLost = 0,
): AnalysisState {
  const isChange = position !== null && JSON.stringify(position) !== JSON.stringify(next);
  const undo = isChange ? [{ position, marksLeft: next.reports.length }] : [];
  return { ...rest, position: next, earlier: [...earlier, ...undo].slice(-MOST_EARLIER), marksLost };
}

/** The analysis board is apart from the game in play, so using it disturbs nothing. */
export const analysisSlice = createSlice({
  name: 'analysis',
  initialState,
  reducers: {
    analysisLoaded: (
      { isOpen },
      { payload }: PayloadAction<Pick<AnalysisState, 'position' | 'earlier' | 'hiddenBy'>>,
    ) => ({ ...initialState, isOpen, ...payload }),
    hiderChosen: (analysis, { payload: hiddenBy }: PayloadAction<PlayerId>) => ({ ...analysis, hiddenBy }),
    positionSet: (analysis, { payload }: PayloadAction<Position>) => replaced(analysis, payload),
    analysisRulesChanged(draft, { payload: rules }: PayloadAction<Rules>) {
      const analysis = original(draft)!;
      if (!analysis.position) return;
      const next = underRules(analysis.position, rules);
      const outcomes = new Map(next.reports.map(({ cell, outcome }) => [cell, outcome]));
      return replaced(
        analysis,
        next,
        analysis.position.reports.filter(({ cell, outcome }) => outcomes.get(cell) !== outcome).length,
      );
    },
    markUndone(analysis) {
      const last = analysis.earlier.at(-1);
      analysis.marksLost = 0;
      if ((analysis.position?.reports.length ?? 0) > (last?.marksLeft ?? 0)) analysis.position?.reports.pop();
      else if (last) analysis.position = analysis.earlier.pop()!.position;
    },
  },
  extraReducers: (builder) => {
    builder.addCase(routeOpened, (analysis, { payload: route }) => {
      analysis.isOpen = route.name === 'analysis';
    });
  },
  selectors: { selectAnalysisPosition: (analysis) => analysis.position },
});

export const { analysisLoaded, hiderChosen, positionSet, analysisRulesChanged, markUndone } =
  analysisSlice.actions;
export const { selectAnalysisPosition } = analysisSlice.selectors;
export const selectAnalysis = analysisSlice.selectSlice;

/** A mark can be refused, and the refusal has a slice of its own. */
export function markReducer(state: RootState, action: UnknownAction): RootState {
  const { analysis } = state;
  if (!analysis.position || !isAnyOf(shotMarked, markRemoved)(action)) return state;
  const next = withMarkAt(
    analysis.position,
    action.payload.cell,
    shotMarked.match(action) ? action.payload : null,
  );
  if (!next.ok) return refused(state, next.error);
  const isNew = next.value.reports.length > analysis.position.reports.length;
  return {
    ...state,
    analysis: isNew ? { ...analysis, position: next.value, marksLost: 0 } : replaced(analysis, next.value),
  };
}

const { knownPlayers } = libraryApi.endpoints;

/** The opponents who have hidden these ships on this board, or `null` until the library has answered. */
export const selectKnownHiders = createSelector(
  [knownPlayers.select(), selectAnalysisPosition],
  ({ data, isError }, position) =>
    position && (data || isError)
      ? (data ?? []).filter(({ id, rules }) => id !== YOU && watersKey(rules) === watersKey(position.rules))
      : null,
  LATEST_ONLY,
);

/** What the engine is asked about while the board is on screen. */
export const selectAnalysedPosition = createSelector(
  [selectAnalysis, selectKnownHiders],
  ({ isOpen, position, hiddenBy }, known): Position | null => {
    const kind = hiderKindOf(hiddenBy);
    if (!isOpen || !position || (kind !== 'random' && !known)) return null;
    return withHider(position, { kind, past: known?.find(({ id }) => id === hiddenBy)?.hid ?? [] });
  },
  LATEST_ONLY,
);

/** One seed, so that a position always gets the same advice. */
const SEED = 1;

export const analysisQuestion = createQuestion({
  topic: 'analysis',
  task: 'adviseShot',
  selectArgs: createSelector(
    [selectAnalysedPosition],
    (position): [Position, number] | null => position && [position, SEED],
    LATEST_ONLY,
  ),
});

const POSITION = localValue('analysis', z.string());
const HIDDEN_BY = localValue('analysis.hiddenBy', z.string());
const EARLIER = localValue(
  'analysis.earlier',
  z.array(z.object({ text: z.string(), marksLeft: z.number() })),
);

/** Storage holds the analysis board, so that it outlasts a reload and every tab shows the same one. */
async function keepBoard({
  dispatch,
  getState,
  take,
  signal,
  extra: { localValues },
}: ListenerApi): Promise<never> {
  function load(): void {
    const stored = parsePosition(POSITION.read(localValues) ?? '');
    const earlier = (EARLIER.read(localValues) ?? []).flatMap(({ text, marksLeft }) => {
      const position = parsePosition(text);
      return position.ok ? { position: position.value, marksLeft } : [];
    });
    dispatch(
      analysisLoaded({
        position: stored.ok ? stored.value : { rules: getState().settings.rules, reports: [] },
        earlier,
        hiddenBy: HIDDEN_BY.read(localValues) ?? CHANCE,
      }),
    );
  }
  load();
  signal.addEventListener('abort', dispatch(knownPlayers.initiate()).unsubscribe);
  HIDDEN_BY.watch(localValues, load, signal);
  POSITION.watch(localValues, load, signal);
  EARLIER.watch(localValues, load, signal);
  for (;;) {
    await take(isAnyOf(hiderChosen, positionSet, analysisRulesChanged, shotMarked, markRemoved, markUndone));
    const { position, earlier, hiddenBy } = getState().analysis;
    HIDDEN_BY.write(localValues, hiddenBy);
    EARLIER.write(
      localValues,
      earlier.map(({ position, marksLeft }) => ({ text: makePosition(position), marksLeft })),
    );
    POSITION.write(localValues, makePosition(position!));
  }
}

export function listenForAnalysis(startListening: StartListening): void {
  listenForRoute(startListening, ['analysis'], (_, api) => keepBoard(api));
}
