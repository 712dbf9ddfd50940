import { use, useState, type ReactNode } from 'react';
import { Button, ButtonLink, ButtonRow } from '../../../components/Button';
import { isolated } from '../../../lib/words';
import { SEATS } from '../../../rules/battleship/players';
import { playerResigned } from '../../../store/battleship/events';
import { selectBoard, selectSeatToMove } from '../../../store/battleship/gameSelectors';
import { renameTeam } from '../../../store/battleship/teamThunks';
import { selectViewer } from '../../../store/battleship/viewSelectors';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { selectIsRefereed } from '../../../store/online/onlineSelectors';
import { CloseMenu } from '../../shared/page/menuContext';
import { ExportButton } from '../../shared/saving/ExportButton';
import { TeamNameField } from '../menu/TeamNameField';

function ResignButton(): ReactNode {
  const dispatch = useAppDispatch();
  const closeMenu = use(CloseMenu);
  const seat = useAppSelector(selectViewer);
  const underway = useAppSelector(selectSeatToMove) !== null;
  const { mode, seats } = useAppSelector(selectBoard);
  const [asked, setAsked] = useState(false);
  if (!underway || seat === null) return null;

  function resign(): void {
    dispatch(playerResigned({ seat: seat! }));
    closeMenu();
  }
  // The question appears beside the button, so that a double click does not answer it.
  return (
    <>
      <Button aria-expanded={asked} onClick={() => setAsked(!asked)}>
        {asked ? 'Play on' : 'Resign'}
      </Button>
      {asked && (
        <Button variant="primary" onClick={resign}>
          {mode === 'hotseat' ? `Yes, ${isolated(seats[seat].name)} resigns` : 'Yes, resign'}
        </Button>
      )}
    </>
  );
}

export default function GameMenu(): ReactNode {
  const dispatch = useAppDispatch();
  const { mode, seats, ownSeat = 0 } = useAppSelector(selectBoard);
  const refereed = useAppSelector(selectIsRefereed);
  // A solo game that a server drew takes its name from the server.
  const renamable = mode === 'hotseat' ? SEATS : mode === 'solo' && refereed ? [] : [ownSeat];
  return (
    <>
      {renamable.map((seat) => (
        <TeamNameField
          key={seat}
          label={mode === 'hotseat' ? `Team ${seat + 1} name` : 'Team name'}
          name={seats[seat].name}
          onRename={(name) => dispatch(renameTeam(seat, name))}
        />
      ))}
      <ButtonRow>
        <ResignButton />
        <ExportButton />
        <ButtonLink href="#/">Quit to menu</ButtonLink>
      </ButtonRow>
    </>
  );
}
