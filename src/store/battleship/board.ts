import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { withDefaults } from '@/formats/record/record';
import type { Size } from '@/lib/coordinates';
import { DEFAULT_TEAM_NAMES, parseTeamName, type Player } from '@/rules/battleship/players';
import { CLASSIC } from '@/rules/battleship/presets';
import type { Options, PerSeat, Rules, Seat } from '@/rules/battleship/types';
import { replacesGame } from '@/store/game/screen';
import { settingsChanged } from '@/store/settings';
import type { AppThunk } from '@/store/types';
import { battleOpened, battleStarted, hintArrived, type NewBattle } from './events';

export interface BoardState extends Omit<NewBattle, 'id' | 'rules' | 'seats'> {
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

function boardOf({ rules, seats, ...facts }: NewBattle): BoardState {
  const [first, second] = seats.map(({ layout, draft, ...player }) => player);
  return { resigned: null, ...facts, ...sizeAndOptions(rules), seats: [first, second] };
}

export const boardSlice = createSlice({
  name: 'board',
  initialState,
  reducers: {
    /** The puzzle's day ended before its first shot. */
    dailyMissed: (board) => ({ ...board, practice: true }),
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
  selectors: {
    selectBattleId: (board) => board.id,
    selectMode: (board) => board.mode,
    selectSeats: (board) => board.seats,
    selectOwnSeat: (board) => board.ownSeat,
    selectIsDaily: (board) => board.daily !== undefined,
    selectIsPracticeBattle: (board) => board.practice,
  },
});

export const { dailyMissed, teamRenamed } = boardSlice.actions;
export const {
  selectBattleId,
  selectMode,
  selectSeats,
  selectOwnSeat,
  selectIsDaily,
  selectIsPracticeBattle,
} = boardSlice.selectors;
export const selectBoard = boardSlice.selectSlice;

/** The name for games to come. */
export const rememberTeamName =
  (seat: Seat, name: string): AppThunk =>
  (dispatch, getState) => {
    const teamNames: PerSeat<string> = [...getState().settings.teamNames];
    teamNames[seat] = name;
    dispatch(settingsChanged({ teamNames }));
  };

/** The name in this game, and in games to come. */
export const renameTeam =
  (seat: Seat, name: string): AppThunk =>
  (dispatch, getState) => {
    dispatch(teamRenamed({ seat, name }));
    dispatch(rememberTeamName(getState().board.mode === 'hotseat' ? seat : 0, name));
  };
