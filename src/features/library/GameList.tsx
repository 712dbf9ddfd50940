import { useCallback, useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { Alert } from '../../components/Alert';
import { Button, ButtonLink, ButtonRow } from '../../components/Button';
import { Card } from '../../components/Card';
import type { Bookmark, Library } from '../../services/library/types';
import { GameRow } from './GameRow';
import styles from './GamesScreen.module.less';
import { useLibraryQuery } from './useLibraryQuery';

const PAGE_LENGTH = 15;

interface Props extends Partial<Bookmark>, Pick<ComponentProps<typeof GameRow>, 'onAction'> {
  /** The ids of games that are shown elsewhere. */
  except: string[];
}

const NO_GAMES = (
  <Card title="No games yet">
    <p>Every game is kept here from its first move, in this browser.</p>
    <ButtonRow>
      <ButtonLink variant="primary" href="#/">
        Play Battleship
      </ButtonLink>
      <ButtonLink href="#/minesweeper">Play Minesweeper</ButtonLink>
    </ButtonRow>
  </Card>
);

/** A page of the games that come after the given one, and on request the rest of the list. */
export function GameList({ id, playedAt = 0, except, onAction }: Props): ReactNode {
  const page = useLibraryQuery(
    useCallback(
      (library: Library) => library.list(PAGE_LENGTH, id ? { id, playedAt } : undefined),
      [id, playedAt],
    ),
  );
  const [showsMore, setShowsMore] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  const isAskedFor = id !== undefined && page !== null;

  // The button that asked for this page is gone, so focus moves on to what it brought.
  useEffect(() => {
    if (isAskedFor) list.current?.querySelector('a')?.focus();
  }, [isAskedFor]);

  if (!page) return null;
  if (!page.ok && except.length > 0) return null;
  if (!page.ok)
    return <Alert>{page.error.message} Games cannot be kept, but you can play, and export as you go.</Alert>;
  const { games, hasMore } = page.value;
  const last = games.at(-1);
  if (!last) return id || except.length > 0 ? null : NO_GAMES;
  return (
    <>
      <ul ref={list} className={styles.list} aria-label={id ? 'Earlier games' : 'Latest games'}>
        {games
          .filter((game) => !except.includes(game.id))
          .map((game) => (
            <GameRow key={game.id} game={game} onAction={onAction} />
          ))}
      </ul>
      {hasMore && showsMore && (
        <GameList id={last.id} playedAt={last.playedAt} except={except} onAction={onAction} />
      )}
      {hasMore && !showsMore && <Button onClick={() => setShowsMore(true)}>Show more</Button>}
    </>
  );
}
