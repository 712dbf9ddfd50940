import type { ReactNode } from 'react';
import { ButtonLink } from '../../components/Button';
import { LiveMatches } from '../battleship/match/LiveMatches';
import { DrawnGames } from './DrawnGames';
import { LapseNotice } from './LapseNotice';
import { useStanding } from './useServer';

/** For the Games screen: what is still being played through the server, and so is not saved here yet. */
export function GamesOnServer(): ReactNode {
  const standing = useStanding();
  return (
    <>
      <LapseNotice email={standing?.lapsed ?? null}>
        <ButtonLink variant="soft" href="#/profile">
          Sign in again
        </ButtonLink>
      </LapseNotice>
      <LiveMatches />
      <DrawnGames games={standing?.onServer ?? []} />
    </>
  );
}
