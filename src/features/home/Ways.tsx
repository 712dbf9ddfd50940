import type { ReactNode } from 'react';
import { Icon, type IconName } from '@/components/Icon';
import { useDailyRecord } from '@/features/battleship/daily/useStreak';
import { useToday } from '@/features/battleship/daily/useToday';
import { hrefOf } from '@/features/shared/routing/routing';
import { hasServer } from '@/services/api/connect';
import type { ListedGame } from '@/services/library/types';
import { libraryApi } from '@/store/api/library';
import { gameChosen } from '@/store/battleship/start';
import { practiceApi, queueOf } from '@/store/game/practice';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { selectSettings } from '@/store/settings';
import styles from './Ways.module.less';

interface TileProps {
  icon: IconName;
  name: string;
  about: ReactNode;
  /** An address to go to, or something to do. */
  to: string | (() => void);
  /** Stretches across the page, with an arrow. */
  banner?: boolean;
}

export function Tile({ icon, name, about, to, banner }: TileProps): ReactNode {
  const className = banner ? styles.banner : styles.tile;
  const content = (
    <>
      <Icon name={icon} />
      <b>{name}</b> <span>{about}</span>
      {banner && <Icon name="onward" />}
    </>
  );
  return typeof to === 'string' ? (
    <a className={className} href={hrefOf(to)}>
      {content}
    </a>
  ) : (
    <button type="button" className={className} onClick={to}>
      {content}
    </button>
  );
}

/** Leads to today's puzzle, and once that is over to the calendar. */
function DailyTile({ games }: { games: readonly ListedGame[] }): ReactNode {
  const today = useToday();
  const { streak, isOver } = useDailyRecord(games, today);
  const about =
    streak > 0 ? (
      <>
        <em data-tone="caution">Streak {streak}</em> · {isOver ? 'done' : 'to play'}
      </>
    ) : isOver ? (
      'Done for today'
    ) : (
      'One fleet a day'
    );
  return <Tile icon="calendar" name="Daily" about={about} to={isOver ? paths.calendar() : paths.daily()} />;
}

function PracticeTile(): ReactNode {
  const today = useToday();
  const { data: history } = practiceApi.usePracticeHistoryQuery();
  const { data: games = [], isLoading } = libraryApi.useAllGamesQuery();
  const waiting = history && !isLoading && queueOf(games, history, today).length;
  const about = waiting ? <em data-tone="success">{waiting} waiting</em> : 'Find a better shot';
  return <Tile icon="star" name="Practice" about={about} to={paths.practice()} />;
}

/** Every way to play but against the computer. */
export function WaysToPlay({ games }: { games: readonly ListedGame[] }): ReactNode {
  const dispatch = useAppDispatch();
  const { rules } = useAppSelector(selectSettings);
  const start = (mode: 'solo' | 'hotseat') => (): void => void dispatch(gameChosen({ mode, rules }));
  return (
    <div role="group" aria-label="More ways to play" className={styles.ways}>
      <Tile icon="target" name="Solo" about="Fewest shots wins" to={start('solo')} />
      <DailyTile games={games} />
      <PracticeTile />
      {hasServer && <Tile icon="link" name="Play a friend" about="Send a link" to={paths.newMatch()} />}
      <Tile icon="people" name="Two players" about="On this device" to={start('hotseat')} />
      <Tile icon="flag" name="Minesweeper" about="With rewind too" to={paths.minesweeper()} />
    </div>
  );
}
