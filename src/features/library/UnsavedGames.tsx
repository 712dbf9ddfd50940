import type { ComponentProps, ReactNode } from 'react';
import { Alert } from '../../components/Alert';
import { summarise } from '../../formats/record/summarise';
import { counted } from '../../lib/words';
import type { UnsavedGame } from '../../services/library/types';
import { GameRow } from './GameRow';
import styles from './GamesScreen.module.less';

interface Props extends Pick<ComponentProps<typeof GameRow>, 'onAction'> {
  games: UnsavedGame[];
}

/** The games that storage has refused, as far as they have really got. */
export function UnsavedGames({ games, onAction }: Props): ReactNode {
  if (games.length === 0) return null;
  const latestFirst = games.map(({ checked }) => summarise(checked)).sort((a, b) => b.playedAt - a.playedAt);
  return (
    <>
      <Alert>
        {counted(games.length, 'game is', 'games are')} not saved. {games[0].cause} Use Export all to keep
        every move.
      </Alert>
      <ul className={styles.list} aria-label="Unsaved games">
        {latestFirst.map((game) => (
          <GameRow key={game.id} game={game} unsaved onAction={onAction} />
        ))}
      </ul>
    </>
  );
}
