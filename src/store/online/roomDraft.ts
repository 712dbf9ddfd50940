import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { TimeLimit } from '@/formats/api/client';
import type { NewRoom } from '@/formats/api/rooms';
import type { Rules } from '@/rules/battleship/types';
import type { LEVEL_NAMES } from '@/rules/minesweeper/layout';
import type { Format } from '@/rules/rooms/types';

export interface RoomDraft {
  name: string;
  kind: NewRoom['kind'];
  /** `usual` is Battleship by the rules in the settings. A tournament has no minefield, and takes those instead. */
  board: 'usual' | 'small' | 'minefield';
  minefield: (typeof LEVEL_NAMES)[number];
  format: Format;
  rounds: number | null;
  leagueRounds: number | null;
  seconds: number;
  timeLimit: TimeLimit;
}

const initialState: RoomDraft = {
  name: '',
  kind: 'race',
  board: 'usual',
  minefield: 'beginner',
  format: 'round-robin',
  rounds: 3,
  leagueRounds: null,
  seconds: 300,
  timeLimit: 120,
};

/** The form for a new room. It is in the store so that it outlasts a visit to the rules editor. */
export const roomDraftSlice = createSlice({
  name: 'roomDraft',
  initialState,
  reducers: {
    roomDraftEdited: (draft, { payload }: PayloadAction<Partial<RoomDraft>>) => ({ ...draft, ...payload }),
  },
});

export const { roomDraftEdited } = roomDraftSlice.actions;
export const selectRoomDraft = roomDraftSlice.selectSlice;

export const draftedRoom = (
  { name, kind, board, minefield, format, rounds, leagueRounds, seconds, timeLimit }: RoomDraft,
  usual: Rules,
): NewRoom => {
  const rules = board === 'small' ? board : { ...usual, ships: [...usual.ships] };
  if (kind === 'tournament')
    return { kind, name, rules, format, timeLimit, rounds: format === 'knockout' ? null : leagueRounds };
  return { kind, name, rounds, seconds, ...(board === 'minefield' ? { minefield } : { rules }) };
};
