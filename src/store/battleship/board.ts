import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { withDefaults } from '../../formats/record/record';
import type { Size } from '../../lib/coordinates';
import { DEFAULT_TEAM_NAMES, parseTeamName, type Player } from '../../rules/battleship/players';
import { CLASSIC } from '../../rules/battleship/presets';
import type { Options, PerSeat, Rules, Seat } from '../../rules/battleship/types';
import { replacesGame } from '../game/events';
import { battleOpened, battleStarted, hintArrived, type NewGame } from './events';

export interface BoardState extends Omit<NewGame, 'id' | 'rules' | 'seats'> {
  /** `null` while the store holds no game of Battleship. */
  id: string | null;
  size: Size;
  options: Options;
  seats: PerSeat<Player>;
  resigned: Seat | null;
}

interface Renaming {
  seat: Seat;
  name: string;
  /** Set where a server gave the name, which then needs no sending back. */
  reported?: boolean;
}

const sizeAndOptions = ({
  width,
  height,
  ships,
  ...options
}: Rules): Pick<BoardState, 'size' | 'options'> => ({
  size: { width, height },
  options,
});

const initialState: BoardState = withDefaults({
  id: null,
  createdAt: 0,
  mode: 'solo',
  ...sizeAndOptions(CLASSIC),
  seats: [{ name: DEFAULT_TEAM_NAMES[0] }, { name: DEFAULT_TEAM_NAMES[1] }],
  firstSeat: 0,
  seed: 0,
  resigned: null,
});

function boardOf({ rules, seats, ...facts }: NewGame): BoardState {
  const [first, second] = seats.map(({ layout, draft, ...player }) => player);
  return { resigned: null, ...facts, ...sizeAndOptions(rules), seats: [first, second] };
}

export const boardSlice = createSlice({
  name: 'board',
  initialState,
  reducers: {
    teamRenamed: (board, { payload }: PayloadAction<Renaming>) => {
      const name = parseTeamName(payload.name);
      if (name.ok) board.seats[payload.seat].name = name.value;
    },
  },
  extraReducers: (builder) => {
    builder
      .addCase(hintArrived, (board, { payload }) => {
        board.hinted ||= payload.gameId === board.id;
      })
      .addMatcher(replacesGame, () => initialState)
      .addMatcher(battleStarted.match, (_, { payload }) => boardOf(payload))
      .addMatcher(battleOpened.match, (_, { payload: { shots, ...game } }) => boardOf(game));
  },
});

export const { teamRenamed } = boardSlice.actions;
