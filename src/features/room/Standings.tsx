import type { CSSProperties, ReactNode } from 'react';
import { classNames } from '@/components/styling';
import { useSay } from '@/components/Words';
import { isRacing } from '@/formats/api/roomEvents';
import type { LiveRoom, RoomPlayer } from '@/formats/api/rooms';
import { teamName } from '@/words/names';
import { outcomeText } from './roomText';
import styles from './Standings.module.less';

export function PlayerName({ player }: { player: Pick<RoomPlayer, 'name' | 'bot'> }): ReactNode {
  const say = useSay();
  return (
    <span className={styles.name}>
      <bdi>{teamName(say, player)}</bdi> {player.bot && <small>{say('room.bot')}</small>}
    </span>
  );
}

interface Props {
  room: LiveRoom;
  /** Keeps to this many rows: the leaders', and the reader's own. */
  most?: number;
  className?: string;
  /** A button for the end of a row. */
  actionFor?: (player: RoomPlayer) => ReactNode;
}

function rowsToShow({ players, you }: LiveRoom, most: number): RoomPlayer[] {
  const own = players.slice(most).filter(({ id }) => id === you);
  return [...players.slice(0, most - own.length), ...own];
}

/** While a race runs, how far everyone has got. Otherwise their points. */
export function Standings({ room, most = Infinity, className, actionFor }: Props): ReactNode {
  const say = useSay();
  const { settings, round, goal, you, phase } = room;
  const racing = isRacing(room);
  const hasPoints = round > Number(phase === 'playing');
  const mostPoints = Math.max(1, ...room.players.map(({ points }) => points));

  function renderRow(player: RoomPlayer): ReactNode {
    const { id, status, present, points, toGo } = player;
    const share = racing ? 1 - (toGo ?? goal) / goal : points / mostPoints;
    const isAhead = racing ? status === 'won' : hasPoints && player.rank === 1;
    const outcome =
      round > 0
        ? outcomeText(say, settings, player, present)
        : say(present ? 'room.status.here' : 'room.status.away');
    return (
      <li key={id} aria-current={id === you || undefined}>
        <span className={styles.place}>
          {racing ? player.place : hasPoints && say('room.number', { number: player.rank })}
        </span>{' '}
        <PlayerName player={player} />{' '}
        <span
          className={classNames(styles.bar, isAhead && styles.ahead, round === 0 && styles.unused)}
          style={{ '--share': share } as CSSProperties}
        />
        <span className={styles.figure}>
          {racing || round === 0 ? (
            outcome
          ) : (
            <>
              <small>{outcome}</small> <b>{say('room.points', { count: points })}</b>
            </>
          )}
        </span>
        {actionFor?.(player)}
      </li>
    );
  }

  return (
    <ol
      aria-label={say('room.standings')}
      className={classNames(styles.standings, !racing && round > 0 && styles.points, className)}
    >
      {rowsToShow(room, most).map(renderRow)}
    </ol>
  );
}
