import { lazy, type ReactElement } from 'react';
import { useSay } from '@/components/Words';
import { HomeScreen } from '@/features/home/HomeScreen';
import { ProblemPage } from '@/features/shared/page/Page';
import { hasServer } from '@/services/api/connect';
import type { Route, RouteName } from '@/store/routes';

const AnalysisScreen = lazy(() => import('@/features/battleship/analysis/AnalysisScreen'));
const CalendarScreen = lazy(() => import('@/features/battleship/daily/CalendarScreen'));
const CampaignScreen = lazy(() => import('@/features/battleship/campaign/CampaignScreen'));
const EnterRoomScreen = lazy(() => import('@/features/room/EnterScreen'));
const GameScreen = lazy(() => import(/* webpackChunkName: "game" */ './GameScreen'));
const GamesScreen = lazy(() => import('@/features/library/GamesScreen'));
const JoinScreen = lazy(() => import('@/features/battleship/match/JoinScreen'));
const MinesweeperMenu = lazy(() => import('@/features/minesweeper/menu/MenuScreen'));
const NewMatchScreen = lazy(() => import('@/features/battleship/match/NewMatchScreen'));
const NewRoomScreen = lazy(() => import('@/features/room/NewRoomScreen'));
const PositionScreen = lazy(() => import('@/features/minesweeper/position/PositionScreen'));
const PracticeScreen = lazy(() => import(/* webpackChunkName: "practice" */ './PracticeScreen'));
const ProfileScreen = lazy(() => import('@/features/account/ProfileScreen'));
const RoomScreen = lazy(() => import('@/features/room/RoomScreen'));
const RulesScreen = lazy(() => import('@/features/battleship/rulesEditor/RulesScreen'));
const ScoutingScreen = lazy(() => import('@/features/battleship/scouting/ScoutingScreen'));

const NEED_A_SERVER: RouteName[] = [
  'profile',
  'join',
  'match',
  'newRoom',
  'room',
  'joinRoom',
  'watchRoom',
  'hostRoom',
];

/** The screen for a route. What a route opens or starts is for the store's listeners. */
export function Routes({ route, code }: { route: Route; code: string }): ReactElement {
  const say = useSay();
  const { name, subject } = route;
  if (!hasServer() && NEED_A_SERVER.includes(name))
    return <ProblemPage title={say('page.noServerTitle')} message={say('page.noServer')} />;
  switch (name) {
    case 'home':
      return <HomeScreen />;
    case 'solo':
    case 'versus':
    case 'hotseat':
    case 'daily':
    case 'fleet':
    case 'game':
    case 'replay':
    case 'match':
      return <GameScreen route={route} />;
    case 'calendar':
      return <CalendarScreen />;
    case 'campaign':
      return <CampaignScreen subject={subject} />;
    case 'rules':
      return <RulesScreen />;
    case 'analysis':
      return <AnalysisScreen />;
    case 'scouting':
      return <ScoutingScreen />;
    case 'minesweeper':
      return <MinesweeperMenu />;
    case 'position':
      return <PositionScreen />;
    case 'games':
      return <GamesScreen />;
    case 'profile':
      return <ProfileScreen />;
    case 'join':
      return <JoinScreen key={subject + code} id={subject} code={code} />;
    case 'newMatch':
      return <NewMatchScreen />;
    case 'newRoom':
      return <NewRoomScreen />;
    case 'joinRoom':
    case 'watchRoom':
    case 'hostRoom':
      return <EnterRoomScreen key={subject + code} route={route} code={code} />;
    case 'room':
      return <RoomScreen id={subject} />;
    case 'practice':
      return <PracticeScreen />;
    case 'unknown':
      return <ProblemPage title={say('page.unknownTitle')} message={say('page.unknown')} />;
  }
}
