import { createSelector, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import { watersKey } from '@/formats/record/hiders';
import type { KnownPlayer } from '@/formats/record/knownPlayers';
import { range } from '@/lib/lists';
import { checksum } from '@/lib/random';
import { hasRoomForHabits } from '@/rules/battleship/habits';
import { enemyOf } from '@/rules/battleship/players';
import type { PastGame, Position, Rules, Seat } from '@/rules/battleship/types';
import { libraryApi } from '@/store/api/library';
import { askEngine, createQuestion } from '@/store/engine';
import { inputRefused } from '@/store/game/refusal';
import { leavesGame, selectIsGameOpen } from '@/store/game/screen';
import { LATEST_ONLY } from '@/store/memoise';
import type { Question } from '@/store/questions';
import { routeOpened, type Route } from '@/store/routes';
import type { RootState } from '@/store/types';
import { learns } from './computer';
import { fleetArranged, fleetDeployed, shipPlaced } from './events';
import { selectEnemyHider } from './hiders';
import { selectRules } from './selectors';
import { selectOwnDraft, selectViewer } from './viewer';

interface ScoutingState {
  /** Whom the address asks about, or `null` away from Scouting. */
  query: Route['query'] | null;
  /** While placing: whether the board shows where the Admiral expects the fleet. */
  showsExpected: boolean;
  /** The seat that is waiting for its fleet to be hidden. */
  hidingFor: Seat | null;
}

const initialState: ScoutingState = { query: null, showsExpected: false, hidingFor: null };

export const scoutingSlice = createSlice({
  name: 'scouting',
  initialState,
  reducers: {
    expectedSwitched(scouting, { payload }: PayloadAction<boolean>) {
      scouting.showsExpected = payload;
    },
    hidingAsked(scouting, { payload }: PayloadAction<{ seat: Seat }>) {
      scouting.hidingFor = payload.seat;
    },
  },
  extraReducers: (builder) => {
    builder
      .addCase(routeOpened, (scouting, { payload: { name, query } }) => {
        scouting.query = name === 'scouting' ? query : null;
      })
      // A late answer must not undo what the player has done since.
      .addMatcher(isAnyOf(shipPlaced, fleetArranged, fleetDeployed, inputRefused, leavesGame), (scouting) => {
        scouting.hidingFor = null;
      });
  },
  selectors: {
    selectShowsExpected: (scouting) => scouting.showsExpected,
    selectIsHiding: (scouting) => scouting.hidingFor !== null,
  },
});

export const { expectedSwitched, hidingAsked } = scoutingSlice.actions;
export const { selectShowsExpected, selectIsHiding } = scoutingSlice.selectors;

// The Scouting screen.

/** Stands for a board and its ships in an address. */
export const boardCodeOf = (rules: Rules): string => checksum(watersKey(rules)).toString(36);

const selectKnownPlayers = libraryApi.endpoints.knownPlayers.select();

/** The player in the address. Without one, it is the opponent who was played last. */
export function selectScouted(state: RootState): KnownPlayer | undefined {
  const { query } = state.scouting;
  if (!query) return undefined;
  const known = selectKnownPlayers(state).data ?? [];
  const named = known.filter(({ id }) => id === query.player);
  const asked = named.find(({ rules }) => boardCodeOf(rules) === query.board) ?? named.at(0);
  return asked ?? known.find(({ player }) => player !== null) ?? known.at(0);
}

export const scoutingQuestion = createQuestion({
  topic: 'scouting',
  task: 'scout',
  selectArgs: createSelector(
    [selectScouted],
    (known): [Rules, PastGame[], PastGame[]] | null =>
      known ? [known.rules, known.hid, known.hunted] : null,
    LATEST_ONLY,
  ),
});

/** Whether this is the Admiral, on a board where it learns. */
export const isLearner = ({ id, rules }: KnownPlayer): boolean => id === 'admiral' && hasRoomForHabits(rules);

// Placing a fleet.

/** The fleets that the enemy has seen of whoever is placing at the screen. `null` if it does not learn from them. */
export function selectSeenFleets(state: RootState): readonly PastGame[] | null {
  if (!selectIsGameOpen(state) || !selectOwnDraft(state)) return null;
  const enemy = enemyOf(selectViewer(state)!);
  const isPerson = !state.board.seats[enemy].level;
  const remembers = isPerson || (learns(state, enemy) && hasRoomForHabits(selectRules(state)));
  return remembers ? (selectEnemyHider(state, enemy)?.past ?? null) : null;
}

export const ownHabitsQuestion = createQuestion({
  topic: 'ownHabits',
  task: 'hidingHabitsOf',
  selectArgs: createSelector(
    [selectRules, selectSeenFleets],
    (rules, past): [Rules, readonly PastGame[]] | null => (past?.length ? [rules, past] : null),
    LATEST_ONLY,
  ),
});

const emptyBoardAfter = (rules: Rules, past: readonly PastGame[]): [Position] => [
  { rules, reports: [], hider: { kind: 'person', past } },
];

/** Only the Admiral's expectations can be known. */
const selectSeenByAdmiral = (state: RootState): readonly PastGame[] | null =>
  state.board.seats[1].level === 'admiral' && selectShowsExpected(state) ? selectSeenFleets(state) : null;

/** Where the Admiral expects your ships: in the game being set up, or in Scouting, as the last one began. */
export const expectedQuestion = createQuestion({
  topic: 'expected',
  task: 'oddsOf',
  selectArgs: createSelector(
    [selectScouted, selectRules, selectSeenByAdmiral],
    (known, rules, seen) => {
      if (!known) return seen && emptyBoardAfter(rules, seen);
      const hasHunted = isLearner(known) && known.hunted.length > 0;
      return hasHunted ? emptyBoardAfter(known.rules, known.hunted.slice(0, -1)) : null;
    },
    LATEST_ONLY,
  ),
});

/** `createUnguessableRandom` takes this many. */
const SEEDS = 4;

export const hidingQuestion: Question = {
  selectKey: (state) => (selectIsHiding(state) && selectSeenFleets(state) ? 'hiding' : null),
  async ask(api) {
    const state = api.getState();
    const seeds = range(SEEDS).map(() => api.extra.freshSeed());
    const fleet = await askEngine(api, 'hideWell', selectRules(state), selectSeenFleets(state)!, seeds);
    const seat = state.scouting.hidingFor!;
    api.dispatch(fleet.ok ? fleetArranged({ seat, draft: fleet.value }) : inputRefused(fleet.error));
  },
};
