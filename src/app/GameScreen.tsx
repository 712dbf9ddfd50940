import { lazy, useDeferredValue, type ComponentType, type ReactNode } from 'react';
import { ButtonLink } from '@/components/Button';
import { BattleScreen } from '@/features/battleship/BattleScreen';
import { ConnectionNotice } from '@/features/battleship/match/Notice';
import { InspectorFrame } from '@/features/inspector/InspectorFrame';
import { LoadingPage, ProblemPage } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { DamagedGameButton } from '@/features/shared/share/ExportButton';
import { hasServer } from '@/services/api/connect';
import { isMissing } from '@/store/game/opening';
import { selectIsGameLoading, selectOpeningProblem } from '@/store/game/screen';
import { selectGameId, selectGameKind, type GameKind } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { inEnglish } from '@/words/inEnglish';
import { SavingNotice } from './SavingNotice';

const SCREENS: Record<GameKind, ComponentType> = {
  battleship: BattleScreen,
  minesweeper: lazy(
    () => import(/* webpackChunkName: "minesweeper" */ '@/features/minesweeper/play/MinesweeperGame'),
  ),
};

/** The page is first drawn just before the store hears of its address, and must not announce a problem then. */
const NoGame = (): ReactNode =>
  useDeferredValue(true, false) ? (
    <ProblemPage title="No game" message="No game is open." />
  ) : (
    <LoadingPage />
  );

/** Whatever game the store holds, so that a jump or an import in DevTools is shown and not undone. */
export function GameScreen(): ReactNode {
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
export function UnlessRefused({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const problem = useAppSelector(selectOpeningProblem);
  return problem ? <ProblemPage title={title} message={inEnglish(problem)} /> : children;
}

export function SavedGameScreen({ id }: { id: string }): ReactNode {
  const problem = useAppSelector(selectOpeningProblem);
  if (!problem) {
    return (
      <>
        <ConnectionNotice />
        <GameScreen />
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
