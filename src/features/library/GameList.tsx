import { useRef, useState, type ReactNode } from 'react';
import { Alert } from '@/components/Alert';
import { Button, ButtonLink, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { Switch } from '@/components/Switch';
import { hrefOf, useAddress } from '@/features/shared/routing/routing';
import { counted } from '@/lib/words';
import { navigate } from '@/services/navigate';
import { libraryApi } from '@/store/api/library';
import { paths } from '@/store/routes';
import { inEnglish } from '@/words/inEnglish';
import { GameRow } from './GameRow';
import styles from './GamesScreen.module.less';
import { KeepingAdvice } from './KeepingAdvice';
import { useListPlace } from './useListPlace';

const NO_GAMES = (
  <Card title="No games yet">
    <p>Every game is kept here from its first move, in this browser.</p>
    <ButtonRow>
      <ButtonLink variant="primary" href={hrefOf(paths.home())}>
        Play Battleship
      </ButtonLink>
      <ButtonLink href={hrefOf(paths.minesweeper())}>Play Minesweeper</ButtonLink>
    </ButtonRow>
  </Card>
);

/** The games that storage has refused, as far as they have really got. */
export function UnsavedGames(): ReactNode {
  const { data: games = [] } = libraryApi.useUnsavedGamesQuery();
  if (games.length === 0) return null;
  return (
    <>
      <Alert>
        {counted(games.length, 'game is', 'games are')} not saved. {inEnglish(games[0].cause)} Use Export all
        to keep every move.
      </Alert>
      <ul className={styles.list} aria-label="Unsaved games">
        {/* Two tabs may have taken one game two ways. */}
        {games.map((game) => (
          <GameRow key={`${game.id} ${game.playedAt}`} game={game} unsaved />
        ))}
      </ul>
    </>
  );
}

export function GameList(): ReactNode {
  const withAbandoned = 'abandoned' in useAddress().route.query;
  const { data, error, hasNextPage, fetchNextPage } = libraryApi.useGamePagesInfiniteQuery({ withAbandoned });
  const { data: unsaved = [] } = libraryApi.useUnsavedGamesQuery();
  const list = useRef<HTMLUListElement>(null);
  useListPlace(list, { pages: data?.pages.length ?? 0, hasMore: hasNextPage, showMore: fetchNextPage });

  // The switch stays while the other list loads, so that it keeps the focus.
  const [hasAsked, setHasAsked] = useState(false);
  function showAbandoned(on: boolean): void {
    setHasAsked(true);
    navigate(paths.games(on ? 'abandoned' : undefined), { replace: true });
  }

  const games = data?.pages.flatMap((page) => page.games);
  if (unsaved.length > 0 && (error || !games?.length)) return null;
  if (error)
    return <Alert>{error.message} Games cannot be kept, but you can play, and export as you go.</Alert>;
  if (!games) return null;
  const hidesAbandoned = data?.pages.some((page) => page.hidesAbandoned);
  if (games.length === 0 && !hidesAbandoned) return NO_GAMES;
  return (
    <>
      <KeepingAdvice />
      {(withAbandoned || hidesAbandoned || hasAsked) && (
        <Switch label="Show abandoned games" checked={withAbandoned} onChange={showAbandoned} />
      )}
      <ul ref={list} className={styles.list} aria-label="Latest games">
        {games
          .filter((game) => !unsaved.some(({ id }) => id === game.id))
          .map((game) => (
            <GameRow key={game.id} game={game} />
          ))}
      </ul>
      {hasNextPage && <Button onClick={() => fetchNextPage()}>Show more</Button>}
    </>
  );
}
