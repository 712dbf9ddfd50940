import { createSelector, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import { enemyKindOf, recallOf } from '@/formats/record/hiders';
import type { BattleshipRecord } from '@/formats/record/types';
import { checksum } from '@/lib/random';
import { SEATS } from '@/rules/battleship/players';
import type { Hider, Seat } from '@/rules/battleship/types';
import type { Library } from '@/services/library/types';
import { libraryApi } from '@/store/api/library';
import { selectBattleshipRecord } from '@/store/game/record';
import { leavesGame, selectIsGameOpen } from '@/store/game/screen';
import { LATEST_ONLY } from '@/store/memoise';
import type { Question } from '@/store/questions';
import type { RootState } from '@/store/types';

// What each seat knows of whoever hid the fleet that it hunts. It holds other games' fleets, so it is kept
// apart from the slices that a record, a link or the inspector's log is made from.

/** By a hash of what was asked, so that no rename, jump or skip can give one player's past to another. */
type Hiders = Partial<Record<string, Hider>>;

const initialState: Hiders = {};

export const hidersSlice = createSlice({
  name: 'hiders',
  initialState,
  reducers: { hidersRecalled: (_, { payload }: PayloadAction<Hiders>) => payload },
  extraReducers: (builder) => {
    builder.addMatcher(
      isAnyOf(leavesGame, libraryApi.endpoints.forgetAdmiral.matchFulfilled),
      () => initialState,
    );
  },
});

const { hidersRecalled } = hidersSlice.actions;

/** By seat, what the library must be asked, or `null` where no earlier game can tell of the fleet. */
export const selectRecallKeys = createSelector(
  [selectBattleshipRecord],
  (checked) =>
    SEATS.map((seat) => {
      const recall = checked && recallOf(checked.record, seat);
      return recall && checksum(JSON.stringify(recall)).toString(36);
    }),
  LATEST_ONLY,
);

const WITHOUT_PAST = {
  random: { kind: 'random', past: [] },
  person: { kind: 'person', past: [] },
  admiral: { kind: 'admiral', past: [] },
} as const;

/** Who hid the fleet that this seat fires at, or `null` until the library has said. Every question uses this. */
export function selectEnemyHider(state: RootState, seat: Seat): Hider | null {
  if (state.board.id === null) return null;
  const key = selectRecallKeys(state)[seat];
  if (key !== null) return state.hiders[key] ?? null;
  return WITHOUT_PAST[enemyKindOf(selectBattleshipRecord(state)!.record, seat)];
}

export const selectAreHidersKnown = (state: RootState): boolean =>
  selectRecallKeys(state).every((key) => key === null || key in state.hiders);

/** The same for any saved game. Storage that cannot be read has seen no fleets. */
export async function readEnemyHider(library: Library, record: BattleshipRecord, seat: Seat): Promise<Hider> {
  const recall = recallOf(record, seat);
  const past = recall && (await library.recall(recall, record));
  return { kind: enemyKindOf(record, seat), past: past?.ok ? past.value : [] };
}

/** A question for the library, so that it is answered however a game came to be open. */
export const hidersQuestion: Question = {
  selectKey: (state) =>
    selectIsGameOpen(state) && !selectAreHidersKnown(state) ? selectRecallKeys(state).join() : null,
  async ask({ dispatch, getState, pause, extra }) {
    const state = getState();
    const { record } = selectBattleshipRecord(state)!;
    const hiders: Hiders = {};
    for (const seat of SEATS) {
      const key = selectRecallKeys(state)[seat];
      if (key !== null)
        hiders[key] = state.hiders[key] ?? (await pause(readEnemyHider(extra.library, record, seat)));
    }
    dispatch(hidersRecalled(hiders));
  },
};
