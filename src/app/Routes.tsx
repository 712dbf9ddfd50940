import { lazy, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { HomeScreen } from '../features/home/HomeScreen';
import { ProblemPage } from '../features/page/ProblemPage';
import { PresetRoute } from '../features/start/PresetRoute';
import { LOCAL_MODES } from '../formats/preferences';
import { GameRoute } from './GameRoute';
import { GameScreen } from './GameScreen';

const MinesweeperRoute = lazy(() => import('../features/minesweeper/MinesweeperRoute'));
const PositionRoute = lazy(() => import('../features/minesweeper/PositionRoute'));
const AnalysisScreen = lazy(() => import('../features/analysis/AnalysisScreen'));
const RulesScreen = lazy(() => import('../features/rules/RulesScreen'));
const SampleRoute = lazy(() => import('../features/start/SampleRoute'));
const GamesScreen = lazy(() => import('../features/games/GamesScreen'));
const DailyRoute = lazy(() => import('../features/share/DailyRoute'));
const FleetRoute = lazy(() => import('../features/share/FleetRoute'));
const LinkedGame = lazy(() => import('../features/share/LinkedGame'));
const ServerRoutes = lazy(() => import('./ServerRoutes'));

export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={HomeScreen} />
      <Route path="/minesweeper" component={MinesweeperRoute} />
      <Route path="/minesweeper/odds/:text">{({ text }) => <PositionRoute text={text} />}</Route>
      <Route path="/analysis" component={AnalysisScreen} />
      <Route path="/rules" component={RulesScreen} />
      <Route path="/solo/sample" component={SampleRoute} />
      {LOCAL_MODES.map((mode) => (
        <Route key={mode} path={`/${mode}`}>
          <PresetRoute mode={mode} />
        </Route>
      ))}
      <Route path="/game/:id">{({ id }) => <GameRoute key={id} id={id} />}</Route>
      <Route path="/games" component={GamesScreen} />
      <Route path="/daily" component={DailyRoute} />
      <Route path="/fleet/:code">{({ code }) => <FleetRoute key={code} code={code} />}</Route>
      <Route path="/replay/:code">
        {({ code }) => (
          <LinkedGame key={code} code={code}>
            <GameScreen />
          </LinkedGame>
        )}
      </Route>
      <Route path={/^\/(profile$|(match|join)(\/|$))/} component={ServerRoutes} />
      <Route>
        <ProblemPage
          title="Nothing here"
          message="This address is not a page of Hindsight. It may have been cut short."
        />
      </Route>
    </Switch>
  );
}
