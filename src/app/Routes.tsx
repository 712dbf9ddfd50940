import { lazy, type ReactNode } from 'react';
import { HomeScreen } from '../features/home/HomeScreen';
import { ProblemPage } from '../features/shared/page/ProblemPage';
import { GameRoute } from './GameRoute';
import { GameScreen } from './GameScreen';

const AnalysisScreen = lazy(() => import('../features/battleship/analysis/AnalysisScreen'));
const GamesScreen = lazy(() => import('../features/library/GamesScreen'));
const MinesweeperRoute = lazy(() => import('../features/minesweeper/menu/MinesweeperRoute'));
const PositionRoute = lazy(() => import('../features/minesweeper/position/PositionRoute'));
const RulesScreen = lazy(() => import('../features/battleship/rulesEditor/RulesScreen'));
const DailyRoute = lazy(() => import('../features/battleship/challenge/DailyRoute'));
const FleetRoute = lazy(() => import('../features/battleship/challenge/FleetRoute'));
const LinkedGame = lazy(() => import('../features/shared/share/LinkedGame'));
const PresetRoute = lazy(
  () => import(/* webpackChunkName: "start" */ '../features/battleship/menu/PresetRoute'),
);
const ServerRoutes = lazy(() => import('./ServerRoutes'));

/** The screen for a path such as `/game/ID`. */
export function Routes({ path }: { path: string }): ReactNode {
  const [, section, subject = '', detail = ''] = path.split('/');
  switch (section) {
    case '':
      return <HomeScreen />;
    case 'solo':
    case 'versus':
    case 'hotseat':
      return <PresetRoute mode={section} sample={subject === 'sample'} />;
    case 'rules':
      return <RulesScreen />;
    case 'analysis':
      return <AnalysisScreen />;
    case 'minesweeper':
      return subject === 'odds' ? <PositionRoute text={detail} /> : <MinesweeperRoute />;
    case 'game':
      return <GameRoute key={subject} id={subject} />;
    case 'games':
      return <GamesScreen />;
    case 'daily':
      return <DailyRoute />;
    case 'fleet':
      return <FleetRoute key={subject} code={subject} />;
    case 'replay':
      return (
        <LinkedGame key={subject} code={subject}>
          <GameScreen />
        </LinkedGame>
      );
    case 'profile':
    case 'join':
    case 'match':
      return <ServerRoutes section={section} id={subject} code={detail} />;
    default:
      return (
        <ProblemPage
          title="Nothing here"
          message="This address is not a page of Hindsight. It may have been cut short."
        />
      );
  }
}
