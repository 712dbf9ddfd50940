import { useState, type FormEvent, type ReactNode } from 'react';
import { Button, ButtonLink, ButtonRow } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { Field } from '@/components/Field';
import { MenuButton } from '@/components/MenuButton';
import { useSay } from '@/components/Words';
import { hrefOf } from '@/features/shared/routing/routing';
import { SecretsDialog } from '@/features/shared/share/ExportButton';
import { MAX_TITLE_LENGTH } from '@/formats/record/schema';
import { isPlayable } from '@/formats/record/summarise';
import type { GameSummary } from '@/formats/record/types';
import type { ListedGame } from '@/services/library/types';
import { libraryApi } from '@/store/api/library';
import { paths } from '@/store/routes';
import { percentText } from '@/words/figures';
import { gameName } from '@/words/names';
import { describeProblem } from '@/words/problems';
import { modeOf, resultOf } from './describeGame';
import styles from './GameRow.module.less';

const TONES = { playing: 'info', won: 'success', lost: 'danger' };
const TAGS = ['practice', 'hinted', 'shared', 'anothers', 'unsaved'] as const;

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
  const say = useSay();
  const { kind, status, accuracy } = game;
  // A battle's one score is its shots.
  if (kind === 'battleship' || status === 'playing' || accuracy === null) return null;
  return (
    <span>
      {accuracy === undefined
        ? say('games.ratingToCome')
        : say('games.rated', { rating: percentText(say, accuracy) })}
    </span>
  );
}

const selectAll = (field: HTMLInputElement | null): void => {
  // The dialog opens after this, and gives focus to whatever has the attribute.
  field?.setAttribute('autofocus', '');
  field?.select();
};

function RenameDialog({ game, onClose }: { game: GameSummary; onClose: () => void }): ReactNode {
  const say = useSay();
  const [renameGame, { error }] = libraryApi.useRenameGameMutation();
  const [title, setTitle] = useState(gameName(say, game));

  async function rename(event: FormEvent): Promise<void> {
    event.preventDefault();
    // Saved as a title, the usual name would stay in today's language.
    if (title === gameName(say, game)) return onClose();
    const typed = title.trim().slice(0, MAX_TITLE_LENGTH) || null;
    const renamed = await renameGame({ id: game.id, title: typed });
    if (!renamed.error) onClose();
  }

  return (
    <Dialog title={say('games.rename')} onClose={onClose}>
      <form id="rename" onSubmit={rename}>
        <Field
          ref={selectAll}
          label={say('games.name')}
          placeholder={say('games.usualName')}
          maxLength={MAX_TITLE_LENGTH}
          value={title}
          problem={error ? describeProblem(say, error) : undefined}
          onChange={(event) => setTitle(event.target.value)}
        />
      </form>
      <ButtonRow>
        <Button variant="primary" type="submit" form="rename">
          {say('games.saveName')}
        </Button>
        <Button onClick={onClose}>{say('common.cancel')}</Button>
      </ButtonRow>
    </Dialog>
  );
}

export function GameRow({ game, unsaved }: Props): ReactNode {
  const say = useSay();
  const [exportGame] = libraryApi.useExportGameMutation();
  const [deleteGame] = libraryApi.useDeleteGameMutation();
  const [dialog, setDialog] = useState<'rename' | 'secrets' | null>(null);
  const close = (): void => setDialog(null);
  const nameId = `game-${game.id}`;
  const isModeInName = game.kind === 'minesweeper' && game.title === null;
  const labels = isModeInName ? [] : [modeOf(say, game)];
  for (const tag of TAGS) {
    if (tag === 'unsaved' ? unsaved : game[tag])
      labels.push(say(`games.tag.${tag}`, { place: labels.length === 0 ? 'first' : 'later' }));
  }
  const playing = isPlayable(game);
  const askToExport = (): unknown => (playing ? setDialog('secrets') : exportGame(game.id));
  const actions: Record<string, () => void> = unsaved
    ? { [say('games.export')]: askToExport }
    : {
        [say('games.rename')]: () => setDialog('rename'),
        [say('games.export')]: askToExport,
        [say('games.delete')]: () => deleteGame(game),
      };
  return (
    <li className={styles.row}>
      <Thumbnail game={game} />
      <div className={styles.facts}>
        <h2 id={nameId} dir="auto">
          {gameName(say, game)}
        </h2>
        <p>
          <b data-tone={game.abandoned ? 'caution' : game.shared ? 'info' : TONES[game.status]}>
            {resultOf(say, game)}
          </b>{' '}
          {!unsaved && <Accuracy game={game} />}
        </p>
        <p>
          {labels.length > 0 && <span>{say.list(labels, 'commas')}</span>}{' '}
          <time dateTime={new Date(game.playedAt).toISOString()}>
            {say('figure.moment', { time: game.playedAt })}
          </time>
        </p>
      </div>
      <div className={styles.actions}>
        <ButtonLink
          variant={playing ? 'outlined' : 'soft'}
          href={hrefOf(paths.game(game.id))}
          aria-describedby={nameId}
        >
          {playing ? say('games.resume') : say('games.replay')}
        </ButtonLink>
        <MenuButton label={say('games.more')} describedBy={nameId} actions={actions} />
      </div>
      {dialog === 'rename' && <RenameDialog game={game} onClose={close} />}
      {dialog === 'secrets' && <SecretsDialog onExport={() => exportGame(game.id)} onClose={close} />}
    </li>
  );
}
