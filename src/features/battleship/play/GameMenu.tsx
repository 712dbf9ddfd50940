import { use, useState, type ReactNode } from 'react';
import { Button, ButtonLink, ButtonRow } from '@/components/Button';
import { CostsSwitch } from '@/features/battleship/board/heatMap';
import { TeamNameField } from '@/features/battleship/menu/choices';
import { CloseMenu } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { ExportButton } from '@/features/shared/share/ExportButton';
import { isolated } from '@/lib/words';
import { enemyOf, SEATS } from '@/rules/battleship/players';
import { renameTeam, selectBoard } from '@/store/battleship/board';
import { playerResigned } from '@/store/battleship/events';
import { selectAllowsHints } from '@/store/battleship/hint';
import { selectSeatToMove } from '@/store/battleship/selectors';
import { selectViewer } from '@/store/battleship/viewer';
import { selectIsRefereed } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';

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

export function GameMenu(): ReactNode {
  const dispatch = useAppDispatch();
  const { mode, seats, ownSeat = 0 } = useAppSelector(selectBoard);
  const mapsHints = useAppSelector((state) => selectAllowsHints(state) && selectSeatToMove(state) !== null);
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
          taken={mode === 'solo' ? undefined : seats[enemyOf(seat)].name}
          onRename={(name) => dispatch(renameTeam(seat, name))}
        />
      ))}
      {mapsHints && <CostsSwitch label="Costs on the heat map" />}
      <ButtonRow>
        <ResignButton />
        <ExportButton />
        <ButtonLink href={hrefOf(paths.home())}>Quit to menu</ButtonLink>
      </ButtonRow>
    </>
  );
}
