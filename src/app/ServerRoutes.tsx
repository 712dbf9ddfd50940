import type { ReactNode } from 'react';
import { NeedsServer } from '../features/account/NeedsServer';
import { ProfileScreen } from '../features/account/ProfileScreen';
import { JoinScreen } from '../features/battleship/match/JoinScreen';
import { MatchScreen } from '../features/battleship/match/MatchScreen';
import { NewMatchScreen } from '../features/battleship/match/NewMatchScreen';
import { GameScreen } from './GameScreen';

interface Props {
  section: 'profile' | 'join' | 'match';
  id: string;
  code: string;
}

function ServerScreen({ section, id, code }: Props): ReactNode {
  if (section === 'profile') return <ProfileScreen />;
  if (section === 'join') return <JoinScreen key={id + code} id={id} code={code} />;
  if (id === '') return <NewMatchScreen />;
  return (
    <MatchScreen key={id} id={id}>
      <GameScreen />
    </MatchScreen>
  );
}

/** The routes that need a server. They load together, and only when one is opened. */
export default function ServerRoutes(props: Props): ReactNode {
  return (
    <NeedsServer>
      <ServerScreen {...props} />
    </NeedsServer>
  );
}
