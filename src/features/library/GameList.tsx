import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Alert } from '@/components/Alert';
import { Button, ButtonLink, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { Switch } from '@/components/Switch';
import { Sentence, useSay } from '@/components/Words';
import { hrefOf, useAddress } from '@/features/shared/routing/routing';
import { hasServer } from '@/services/api/connect';
import { isStorageKept } from '@/services/library/keepStorage';
import { navigate } from '@/services/navigate';
import { libraryApi } from '@/store/api/library';
import { paths } from '@/store/routes';
import { describeProblem } from '@/words/problems';
import { GameRow } from './GameRow';
import styles from './GamesScreen.module.less';
import adviceStyles from './KeepingAdvice.module.less';
import { useListPlace } from './useListPlace';

function NoGames(): ReactNode {
  const say = useSay();
  return (
    <Card title={say('games.none')}>
      <p>{say('games.noneNote')}</p>
      <ButtonRow>
        <ButtonLink variant="primary" href={hrefOf(paths.home())}>
          {say('games.playBattleship')}
        </ButtonLink>
        <ButtonLink href={hrefOf(paths.minesweeper())}>{say('games.playMinesweeper')}</ButtonLink>
      </ButtonRow>
    </Card>
  );
}

/** For a player who has games, in a browser that has not agreed to keep them. */
function KeepingAdvice(): ReactNode {
  const say = useSay();
  const [kept, setKept] = useState(true);
  useEffect(() => void isStorageKept().then(setKept), []);
  if (kept) return null;
  return (
    <details className={adviceStyles.advice}>
      <summary>{say('games.mayErase')}</summary>
      <p>{say('games.whenErased')}</p>
      <p>
        <Sentence id="games.keepAsFile" values={{}} />
        {hasServer() && ` ${say('games.keepOnServer')}`}
      </p>
      <p>
        <Sentence id="games.keepAsApp" values={{}} />
      </p>
    </details>
  );
}

/** The games that storage has refused, as far as they have really got. */
export function UnsavedGames(): ReactNode {
  const say = useSay();
  const { data: games = [] } = libraryApi.useUnsavedGamesQuery();
  if (games.length === 0) return null;
  return (
    <>
      <Alert>
        {say('games.unsaved', { count: games.length, problem: describeProblem(say, games[0].cause) })}
      </Alert>
      <ul className={styles.list} aria-label={say('games.unsavedList')}>
        {/* Two tabs may have taken one game two ways. */}
        {games.map((game) => (
          <GameRow key={`${game.id} ${game.playedAt}`} game={game} unsaved />
        ))}
      </ul>
    </>
  );
}

export function GameList(): ReactNode {
  const say = useSay();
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
  if (error) return <Alert>{say('games.noStorage', { problem: describeProblem(say, error) })}</Alert>;
  if (!games) return null;
  const hidesAbandoned = data?.pages.some((page) => page.hidesAbandoned);
  if (games.length === 0 && !hidesAbandoned) return <NoGames />;
  return (
    <>
      <KeepingAdvice />
      {(withAbandoned || hidesAbandoned || hasAsked) && (
        <Switch label={say('games.showAbandoned')} checked={withAbandoned} onChange={showAbandoned} />
      )}
      <ul ref={list} className={styles.list} aria-label={say('games.latest')}>
        {games
          .filter((game) => !unsaved.some(({ id }) => id === game.id))
          .map((game) => (
            <GameRow key={game.id} game={game} />
          ))}
      </ul>
      {hasNextPage && <Button onClick={() => fetchNextPage()}>{say('games.showMore')}</Button>}
    </>
  );
}
