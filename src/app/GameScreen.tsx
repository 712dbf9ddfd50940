import { useDeferredValue, type ComponentType, type ReactNode } from 'react';
import { ButtonLink } from '@/components/Button';
import { useSay } from '@/components/Words';
import { BattleScreen } from '@/features/battleship/BattleScreen';
import { MatchScreen } from '@/features/battleship/match/MatchScreen';
import { ConnectionNotice } from '@/features/battleship/match/Notice';
import { InspectorFrame } from '@/features/inspector/InspectorFrame';
import { MinesweeperGame } from '@/features/minesweeper/play/MinesweeperGame';
import { RoomFrame } from '@/features/room/RoomFrame';
import { LoadingPage, ProblemPage } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { DamagedGameButton } from '@/features/shared/share/ExportButton';
import { hasServer } from '@/services/api/connect';
import { isMissing } from '@/store/game/opening';
import { selectIsGameLoading, selectOpeningProblem } from '@/store/game/screen';
import { selectGameId, selectGameKind, type GameKind } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';
import { paths, type Route } from '@/store/routes';
import { describeProblem } from '@/words/problems';
import { SavingNotice } from './SavingNotice';

const SCREENS: Record<GameKind, ComponentType> = {
  battleship: BattleScreen,
  minesweeper: MinesweeperGame,
};

/** The page is first drawn just before the store hears of its address, and must not announce a problem then. */
function NoGame(): ReactNode {
  const say = useSay();
  return useDeferredValue(true, false) ? (
    <ProblemPage title={say('opening.noGameTitle')} message={say('opening.noGame')} />
  ) : (
    <LoadingPage />
  );
}

/** Whatever game the store holds, so that a jump or an import in DevTools is shown and not undone. */
function OpenGame(): ReactNode {
  const kind = useAppSelector(selectGameKind);
  const id = useAppSelector(selectGameId);
  const loading = useAppSelector(selectIsGameLoading);
  if (loading) return <LoadingPage />;
  if (kind === null) return <NoGame />;
  const Screen = SCREENS[kind];
  return (
    <InspectorFrame>
      <SavingNotice />
      <Screen key={id} />
    </InspectorFrame>
  );
}

/** For an address that starts a game or holds one: its children, or why the game could not be had. */
function UnlessRefused({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const say = useSay();
  const problem = useAppSelector(selectOpeningProblem);
  return problem ? <ProblemPage title={title} message={describeProblem(say, problem)} /> : children;
}

function SavedGame({ id }: { id: string }): ReactNode {
  const say = useSay();
  const problem = useAppSelector(selectOpeningProblem);
  if (!problem) {
    return (
      <>
        <ConnectionNotice />
        <OpenGame />
      </>
    );
  }
  const isDamaged = !isMissing(problem);
  return (
    <ProblemPage title={say('opening.badGame')} message={describeProblem(say, problem)}>
      <ButtonLink href={hrefOf(paths.games())}>{say('opening.yourGames')}</ButtonLink>
      {isDamaged && <DamagedGameButton id={id} />}
      {!isDamaged && hasServer() && (
        <ButtonLink href={hrefOf(paths.profile())}>{say('opening.yourProfile')}</ButtonLink>
      )}
    </ProblemPage>
  );
}

function GameAt({ route: { name, subject } }: { route: Route }): ReactNode {
  const say = useSay();
  switch (name) {
    case 'game':
      return <SavedGame id={subject} />;
    case 'match':
      return (
        <MatchScreen key={subject} id={subject}>
          <OpenGame />
        </MatchScreen>
      );
    case 'replay':
      return (
        <UnlessRefused title={say('opening.badLink')}>
          <OpenGame />
        </UnlessRefused>
      );
    default:
      // The others start a game, and then give way to its own address.
      return (
        <UnlessRefused title={name === 'fleet' ? say('opening.badLink') : say('opening.notStarted')}>
          <LoadingPage />
        </UnlessRefused>
      );
  }
}

/** Every address that starts or shows a game. All of a game's screens load with it, so it needs no connection to end. */
export default function GameScreen({ route }: { route: Route }): ReactNode {
  return (
    <RoomFrame>
      <GameAt route={route} />
    </RoomFrame>
  );
}
