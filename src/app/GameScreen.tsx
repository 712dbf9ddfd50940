import { useDeferredValue, type ComponentType, type ReactNode } from 'react';
import { ButtonLink } from '@/components/Button';
import { BattleScreen } from '@/features/battleship/BattleScreen';
import { MatchScreen } from '@/features/battleship/match/MatchScreen';
import { ConnectionNotice } from '@/features/battleship/match/Notice';
import { InspectorFrame } from '@/features/inspector/InspectorFrame';
import { MinesweeperGame } from '@/features/minesweeper/play/MinesweeperGame';
import { LoadingPage, ProblemPage } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { DamagedGameButton } from '@/features/shared/share/ExportButton';
import { hasServer } from '@/services/api/connect';
import { isMissing } from '@/store/game/opening';
import { selectIsGameLoading, selectOpeningProblem } from '@/store/game/screen';
import { selectGameId, selectGameKind, type GameKind } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';
import { paths, type Route } from '@/store/routes';
import { inEnglish } from '@/words/inEnglish';
import { SavingNotice } from './Notices';

const SCREENS: Record<GameKind, ComponentType> = {
  battleship: BattleScreen,
  minesweeper: MinesweeperGame,
};

/** The page is first drawn just before the store hears of its address, and must not announce a problem then. */
const NoGame = (): ReactNode =>
  useDeferredValue(true, false) ? (
    <ProblemPage title="No game" message="No game is open." />
  ) : (
    <LoadingPage />
  );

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
  const problem = useAppSelector(selectOpeningProblem);
  return problem ? <ProblemPage title={title} message={inEnglish(problem)} /> : children;
}

function SavedGame({ id }: { id: string }): ReactNode {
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
    <ProblemPage title="This game cannot be opened" message={inEnglish(problem)}>
      <ButtonLink href={hrefOf(paths.games())}>Your games</ButtonLink>
      {isDamaged && <DamagedGameButton id={id} />}
      {!isDamaged && hasServer && <ButtonLink href={hrefOf(paths.profile())}>Your profile</ButtonLink>}
    </ProblemPage>
  );
}

const BAD_LINK = 'This link cannot be opened';

/** Every address that starts or shows a game. All of a game's screens load with it, so it needs no connection to end. */
export default function GameScreen({ route: { name, subject } }: { route: Route }): ReactNode {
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
        <UnlessRefused title={BAD_LINK}>
          <OpenGame />
        </UnlessRefused>
      );
    default:
      // The others start a game, and then give way to its own address.
      return (
        <UnlessRefused title={name === 'fleet' ? BAD_LINK : 'The game could not start'}>
          <LoadingPage />
        </UnlessRefused>
      );
  }
}
