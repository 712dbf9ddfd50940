import type { ReactNode } from 'react';
import { Button, ButtonLink } from '../../components/Button';
import { percent } from '../../lib/percent';
import { capitalised } from '../../lib/words';
import type { ListedGame } from '../../services/library/types';
import { dateText, modeOf, resultOf } from './describeGame';
import styles from './GameRow.module.less';
import { GameThumbnail } from './GameThumbnail';

export type GameAction = 'Rename' | 'Export' | 'Delete';

const ACTIONS: GameAction[] = ['Rename', 'Export', 'Delete'];
const TONES = { playing: 'info', won: 'success', lost: 'danger' };

interface Props {
  game: ListedGame;
  /** Storage has refused it, so it can only be opened or exported. */
  unsaved?: boolean;
  onAction: (action: GameAction, game: ListedGame) => void;
}

function Accuracy({ game: { status, accuracy } }: Pick<Props, 'game'>): ReactNode {
  if (status === 'playing' || accuracy === null) return null;
  return <span>{accuracy === undefined ? 'Accuracy to come…' : `${percent(accuracy)} accuracy`}</span>;
}

export function GameRow({ game, unsaved, onAction }: Props): ReactNode {
  const nameId = `game-${game.id}`;
  const isModeInName = game.kind === 'minesweeper' && game.name.endsWith(modeOf(game));
  const labels = [
    !isModeInName && modeOf(game),
    game.practice && 'practice',
    game.hinted && 'hinted',
    unsaved && 'not saved',
  ].filter(Boolean);
  const playing = game.status === 'playing';
  return (
    <li className={styles.row}>
      <GameThumbnail game={game} />
      <div className={styles.facts}>
        <h2 id={nameId} dir="auto">
          {game.name}
        </h2>
        <p>
          <b data-tone={TONES[game.status]}>{resultOf(game)}</b> {!unsaved && <Accuracy game={game} />}
        </p>
        <p>
          {labels.length > 0 && <span>{capitalised(labels.join(', '))}</span>}{' '}
          <time dateTime={new Date(game.playedAt).toISOString()}>{dateText(game.playedAt)}</time>
        </p>
      </div>
      <div className={styles.actions}>
        <ButtonLink
          variant={playing ? 'primary' : 'soft'}
          href={`#/game/${game.id}`}
          aria-describedby={nameId}
        >
          {playing ? 'Resume' : 'Replay'}
        </ButtonLink>
        {ACTIONS.filter((action) => !unsaved || action === 'Export').map((action) => (
          <Button
            key={action}
            variant="quiet"
            aria-describedby={nameId}
            onClick={() => onAction(action, game)}
          >
            {action}
          </Button>
        ))}
      </div>
    </li>
  );
}
