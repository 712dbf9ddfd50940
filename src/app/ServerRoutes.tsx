import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { JoinScreen } from '../features/match/JoinScreen';
import { MatchScreen } from '../features/match/MatchScreen';
import { NewMatchScreen } from '../features/match/NewMatchScreen';
import { NeedsServer } from '../features/profile/NeedsServer';
import { ProfileScreen } from '../features/profile/ProfileScreen';
import { GameScreen } from './GameScreen';

/** The routes that need a server. They load together, and only when one is opened. */
export default function ServerRoutes(): ReactNode {
  return (
    <NeedsServer>
      <Switch>
        <Route path="/profile" component={ProfileScreen} />
        <Route path="/join/:id?/:code?">
          {({ id = '', code = '' }) => <JoinScreen key={id + code} id={id} code={code} />}
        </Route>
        <Route path="/match/:id">
          {({ id }) => (
            <MatchScreen key={id} id={id}>
              <GameScreen />
            </MatchScreen>
          )}
        </Route>
        <Route component={NewMatchScreen} />
      </Switch>
    </NeedsServer>
  );
}
