import { useState, type ReactNode } from 'react';
import { ButtonLink } from '@/components/Button';
import { MenuButton } from '@/components/MenuButton';
import { useSay } from '@/components/Words';
import { dailyScoreOf } from '@/features/battleship/daily/dailyRecord';
import { hrefOf } from '@/features/shared/routing/routing';
import { SecretsDialog } from '@/features/shared/share/ExportButton';
import { isPlayable } from '@/formats/record/summarise';
import type { GameSummary } from '@/formats/record/types';
import { dateText } from '@/lib/dates';
import { capitalised, percent } from '@/lib/words';
import type { ListedGame } from '@/services/library/types';
import { libraryApi } from '@/store/api/library';
import { paths } from '@/store/routes';
import { gameName } from '@/words/names';
import { modeOf, resultOf } from './describeGame';
import styles from './GameRow.module.less';
import { RenameDialog } from './RenameDialog';

const TONES = { playing: 'info', won: 'success', lost: 'danger' };

interface Props {
  game: ListedGame;
  /** Storage has refused it, so it can only be opened or exported. */
  unsaved?: boolean;
}

function Thumbnail({ game: { thumbnail, kind } }: { game: GameSummary }): ReactNode {
  const { width, height, marks } = thumbnail;
  // A stroke of no length is a dot or a square, by its line cap.
  const dots = (wanted: string): string =>
    [...marks]
      .map((mark, cell) =>
        mark === wanted ? `M${(cell % width) + 0.5} ${Math.floor(cell / width) + 0.5}h0` : '',
      )
      .join('');
  return (
    <svg className={styles.thumbnail} data-kind={kind} viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <rect width={width} height={height} />
      <path className={styles.plain} d={dots('o')} />
      <path className={styles.notable} d={dots('x')} />
    </svg>
  );
}

function Accuracy({ game }: Pick<Props, 'game'>): ReactNode {
  const { status, accuracy, daily } = game;
  const dailyScore = daily ? dailyScoreOf(game) : null;
  if (status === 'playing' || accuracy === null) return null;
  if (dailyScore !== null) return <span>{dailyScore.toFixed(1)} lost to choices</span>;
  return <span>{accuracy === undefined ? 'Rating to come…' : `Choices rated ${percent(accuracy)}`}</span>;
}

export function GameRow({ game, unsaved }: Props): ReactNode {
  const say = useSay();
  const [exportGame] = libraryApi.useExportGameMutation();
  const [deleteGame] = libraryApi.useDeleteGameMutation();
  const [dialog, setDialog] = useState<'rename' | 'secrets' | null>(null);
  const close = (): void => setDialog(null);
  const nameId = `game-${game.id}`;
  const isModeInName = game.kind === 'minesweeper' && game.title === null;
  const labels = [
    !isModeInName && modeOf(say, game),
    game.practice && 'practice',
    game.hinted && 'hinted',
    game.shared && 'shared replay',
    game.anothers && 'another profile’s',
    unsaved && 'not saved',
  ].filter(Boolean);
  const playing = isPlayable(game);
  const askToExport = (): unknown => (playing ? setDialog('secrets') : exportGame(game.id));
  const actions: Record<string, () => void> = unsaved
    ? { Export: askToExport }
    : {
        Rename: () => setDialog('rename'),
        Export: askToExport,
        Delete: () => deleteGame(game),
      };
  return (
    <li className={styles.row}>
      <Thumbnail game={game} />
      <div className={styles.facts}>
        <h2 id={nameId} dir="auto">
          {gameName(say, game)}
        </h2>
        <p>
          <b data-tone={game.abandoned ? 'caution' : TONES[game.status]}>{resultOf(say, game)}</b>{' '}
          {!unsaved && <Accuracy game={game} />}
        </p>
        <p>
          {labels.length > 0 && <span>{capitalised(labels.join(', '))}</span>}{' '}
          <time dateTime={new Date(game.playedAt).toISOString()}>{dateText(game.playedAt)}</time>
        </p>
      </div>
      <div className={styles.actions}>
        <ButtonLink
          variant={playing ? 'outlined' : 'soft'}
          href={hrefOf(paths.game(game.id))}
          aria-describedby={nameId}
        >
          {playing ? 'Resume' : 'Replay'}
        </ButtonLink>
        <MenuButton label="More" describedBy={nameId} actions={actions} />
      </div>
      {dialog === 'rename' && <RenameDialog game={game} onClose={close} />}
      {dialog === 'secrets' && <SecretsDialog onExport={() => exportGame(game.id)} onClose={close} />}
    </li>
  );
}
