import type { ReactNode } from 'react';
import { LiveMatches } from '../match/LiveMatches';
import { DrawnGames } from './DrawnGames';
import { useStanding } from './useServer';

/** For the Games screen: what is still being played through the server, and so is not saved here yet. */
export default function GamesOnServer(): ReactNode {
  const standing = useStanding();
  return (
    <>
      <LiveMatches />
      <DrawnGames games={standing?.onServer ?? []} />
    </>
  );
}
