import type { PerSeat, Seat } from '../../rules/battleship/types';
import { settingsChanged } from '../settings';
import type { AppThunk } from '../types';
import { teamRenamed } from './board';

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
