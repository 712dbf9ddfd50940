import type { ReactNode } from 'react';
import { ProfileScreen } from '@/features/account/ProfileScreen';
import { JoinScreen } from '@/features/battleship/match/JoinScreen';
import { MatchScreen } from '@/features/battleship/match/MatchScreen';
import { NewMatchScreen } from '@/features/battleship/match/NewMatchScreen';
import { ProblemPage } from '@/features/shared/page/Page';
import { hasServer } from '@/services/api/connect';
import { GameScreen } from './GameScreen';

interface Props {
  section: 'profile' | 'join' | 'match';
  id: string;
  code: string;
}

const NO_SERVER =
  'Profiles and matches need the hindsight command to serve the page. This copy is only files, and everything else works.';

/** The routes that need a server. They load together, and only when one is opened. */
export default function ServerRoutes({ section, id, code }: Props): ReactNode {
  if (!hasServer) return <ProblemPage title="This needs a server" message={NO_SERVER} />;
  if (section === 'profile') return <ProfileScreen />;
  if (section === 'join') return <JoinScreen key={id + code} id={id} code={code} />;
  if (id === '') return <NewMatchScreen />;
  return (
    <MatchScreen key={id} id={id}>
      <GameScreen />
    </MatchScreen>
  );
}
