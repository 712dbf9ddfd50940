import type { ReactNode } from 'react';
import { useSay } from '@/components/Words';
import { enemyOf, SEATS } from '@/rules/battleship/players';
import { renameTeam, selectBoard, selectMode } from '@/store/battleship/board';
import { selectIsFromLink } from '@/store/game/record';
import { selectIsRefereed } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectMatch } from '@/store/online/online';
import { selectRoomPlace } from '@/store/online/room';
import type { RootState } from '@/store/types';
import { TeamNameField } from './TeamNameField';

function selectHasFixedNames(state: RootState): boolean {
  // A replay's teams are other people's, and in a room only the host changes a name.
  if (selectIsFromLink(state) || selectRoomPlace(state)) return true;
  // Strangers could chat by renaming their teams.
  if (selectMode(state) === 'online') return Boolean(selectMatch(state)?.strangers);
  // A solo game that a server drew takes its name from the server.
  return selectMode(state) === 'solo' && selectIsRefereed(state);
}

/** A field for each team of this battle that the player may rename. */
export function OwnTeamNames({ hasEnemy }: { hasEnemy: boolean }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { mode, seats, ownSeat = 0 } = useAppSelector(selectBoard);
  if (useAppSelector(selectHasFixedNames)) return null;

  return (mode === 'hotseat' ? SEATS : [ownSeat]).map((seat) => (
    <TeamNameField
      key={seat}
      label={
        mode === 'hotseat' ? say('battle.numberedTeamName', { number: seat + 1 }) : say('setUp.teamName')
      }
      name={seats[seat].name}
      taken={hasEnemy ? seats[enemyOf(seat)].name : undefined}
      onRename={(name) => dispatch(renameTeam(seat, name))}
    />
  ));
}
