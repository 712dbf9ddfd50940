import { lazy, type ReactElement } from 'react';
import { HomeScreen } from '@/features/home/HomeScreen';
import { LoadingPage, ProblemPage } from '@/features/shared/page/Page';
import type { Route } from '@/store/routes';
import { GameScreen, SavedGameScreen, UnlessRefused } from './GameScreen';
const AnalysisScreen = lazy(
  () => import(/* webpackChunkName: "analysis" */ '@/features/battleship/analysis/AnalysisScreen'),
);
const CalendarScreen = lazy(() => import('@/features/battleship/daily/CalendarScreen'));
const PracticeScreen = lazy(() => import(/* webpackChunkName: "practice" */ './PracticeScreen'));
const RulesScreen = lazy(() => import('@/features/battleship/rulesEditor/RulesScreen'));
const MinesweeperMenu = lazy(() => import('@/features/minesweeper/menu/MenuScreen'));
const PositionScreen = lazy(
  () => import(/* webpackChunkName: "position" */ '@/features/minesweeper/position/PositionScreen'),
);
const GamesScreen = lazy(() => import(/* webpackChunkName: "games" */ '@/features/library/GamesScreen'));
const ServerRoutes = lazy(() => import('./ServerRoutes'));

const BAD_LINK = 'This link cannot be opened';

/** The screen for a route. What a route opens or starts is for the store's listeners. */
export function Routes({ route: { name, subject }, code }: { route: Route; code: string }): ReactElement {
  switch (name) {
    case 'home':
      return <HomeScreen />;
    case 'solo':
    case 'versus':
    case 'hotseat':
    case 'daily':
    case 'fleet':
      return (
        <UnlessRefused title={name === 'fleet' ? BAD_LINK : 'The game could not start'}>
          <LoadingPage />
        </UnlessRefused>
      );
    case 'calendar':
      return <CalendarScreen />;
    case 'rules':
      return <RulesScreen />;
    case 'analysis':
      return <AnalysisScreen />;
    case 'minesweeper':
      return <MinesweeperMenu />;
    case 'position':
      return <PositionScreen />;
    case 'game':
      return <SavedGameScreen id={subject} />;
    case 'replay':
      return (
        <UnlessRefused title={BAD_LINK}>
          <GameScreen />
        </UnlessRefused>
      );
    case 'games':
      return <GamesScreen />;
    case 'profile':
    case 'join':
    case 'match':
    case 'newMatch':
      return <ServerRoutes section={name === 'newMatch' ? 'match' : name} id={subject} code={code} />;
    case 'practice':
      return <PracticeScreen />;
    case 'unknown':
      return (
        <ProblemPage
          title="Nothing here"
          message="This address is not a page of Hindsight. It may have been cut short."
        />
      );
  }
}
