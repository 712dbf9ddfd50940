import { use, useState, type ReactNode } from 'react';
import { Button, ButtonLink, ButtonRow } from '@/components/Button';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import { CostsSwitch } from '@/features/battleship/board/heatMap';
import { BattleShareButton } from '@/features/battleship/challenge/BattleShareButton';
import { OwnTeamNames } from '@/features/battleship/menu/OwnTeamNames';
import { CloseMenu, Page, RoomParts } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { ExportButton } from '@/features/shared/share/ExportButton';
import { resignAs } from '@/store/battleship/aim';
import { selectBoard, selectIsPracticeBattle, selectMode } from '@/store/battleship/board';
import { selectAllowsHints } from '@/store/battleship/hint';
import { selectIsBattleReviewOpen, selectReturnAddress } from '@/store/battleship/review';
import { selectSeatToMove } from '@/store/battleship/selectors';
import { selectViewer } from '@/store/battleship/viewer';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { teamName } from '@/words/names';

function ResignButton(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const closeMenu = use(CloseMenu);
  const seat = useAppSelector(selectViewer);
  const underway = useAppSelector(selectSeatToMove) !== null;
  const { mode, seats } = useAppSelector(selectBoard);
  const [asked, setAsked] = useState(false);
  if (!underway || seat === null) return null;

  function resign(): void {
    dispatch(resignAs(seat!));
    closeMenu();
  }
  // The question appears beside the button, so that a double click does not answer it.
  return (
    <>
      <Button aria-expanded={asked} onClick={() => setAsked(!asked)}>
        {asked ? say('battle.playOn') : say('battle.resign')}
      </Button>
      {asked && (
        <Button variant="primary" onClick={resign}>
          {mode === 'hotseat'
            ? say('battle.teamResigns', { team: teamName(say, seats[seat]) })
            : say('battle.youResign')}
        </Button>
      )}
    </>
  );
}

function GameMenu(): ReactNode {
  const say = useSay();
  const mode = useAppSelector(selectMode);
  const mapsHints = useAppSelector((state) => selectAllowsHints(state) && selectSeatToMove(state) !== null);
  const room = use(RoomParts);
  return (
    <>
      <OwnTeamNames hasEnemy={mode !== 'solo'} />
      {mapsHints && <CostsSwitch label={say('battle.costs')} />}
      <ButtonRow>
        <ResignButton />
        <ExportButton />
        {room?.back ?? <ButtonLink href={hrefOf(paths.home())}>{say('battle.quit')}</ButtonLink>}
      </ButtonRow>
    </>
  );
}

/** Says that a game is practice. A copy made from a review links back to the step that it was made at. */
function PracticeLabel(): ReactNode {
  const say = useSay();
  const practice = useAppSelector(selectIsPracticeBattle);
  const returnAddress = useAppSelector(selectReturnAddress);
  if (!practice) return null;
  return (
    <small>
      {returnAddress ? (
        <a
          href={hrefOf(returnAddress)}
          aria-label={say('battle.practiceLinkName')}
          title={say('battle.backToReview')}
        >
          {say('battle.practiceLink')}
        </a>
      ) : (
        say('battle.practice')
      )}
    </small>
  );
}

interface Props {
  title: string;
  actions?: ReactNode;
  menu?: ReactNode;
  /** The result card is on screen, and has the Share button. */
  hasResult?: boolean;
  children: ReactNode;
}

/** The frame of every screen within a game of Battleship. */
export function BattlePage({ title, actions, menu, hasResult, children }: Props): ReactNode {
  const say = useSay();
  const wide = useViewport('wide');
  // A review's own button takes the room.
  const reviewing = useAppSelector(selectIsBattleReviewOpen);
  const room = use(RoomParts);
  const allActions = (
    <>
      <PracticeLabel />
      {actions}
      {!hasResult && <BattleShareButton />}
      {wide &&
        !reviewing &&
        (room?.back ?? <ButtonLink href={hrefOf(paths.home())}>{say('battle.newGame')}</ButtonLink>)}
    </>
  );
  return (
    <Page
      fill
      title={title}
      actions={allActions}
      menu={
        <>
          <GameMenu />
          {menu}
        </>
      }
    >
      {children}
    </Page>
  );
}
