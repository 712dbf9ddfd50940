import type { CSSProperties, ReactNode } from 'react';
import { classNames } from '@/components/styling';
import { useSay } from '@/components/Words';
import { useTabTitle } from '@/features/shared/page/useTabTitle';
import type { LiveRoom } from '@/formats/api/rooms';
import { DuelList } from './Duels';
import { Invite } from './Invite';
import { PastRounds, RoomHeading } from './parts';
import styles from './Projector.module.less';
import { aboutKey, newsText } from './roomText';
import { Standings } from './Standings';

/** The most players that one column, and two, hold in letters that can be read across a room. */
const COLUMN_LIMITS = [12, 32];
const FEWEST_ROWS = 7;
/** More rows than this may not fit, and are read across, so that it is the last players who are out of sight. */
const MOST_ROWS = 20;

/** The whole window, with no menu, and letters as large as the list allows. */
export function Projector({ room }: { room: LiveRoom }): ReactNode {
  const say = useSay();
  const { name, players, phase, locked, settings } = room;
  const columns = 1 + COLUMN_LIMITS.filter((limit) => players.length > limit).length;
  const rows = Math.max(FEWEST_ROWS, Math.ceil(players.length / columns));
  useTabTitle(name);
  return (
    <main className={styles.projector}>
      <div className={styles.main}>
        <RoomHeading room={room} />
        <section
          className={styles.board}
          style={{ '--columns': columns, '--rows': rows } as CSSProperties}
          aria-label={say('room.standings')}
          // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A long list scrolls.
          tabIndex={0}
        >
          <Standings
            room={room}
            className={classNames(
              styles.list,
              rows > FEWEST_ROWS && styles.crowded,
              rows > MOST_ROWS && styles.across,
            )}
          />
        </section>
        <p className={styles.news}>
          <b role="status">{newsText(say, room)}</b>{' '}
          {phase !== 'playing' && room.round > 0 && say(`room.tieBreak.${aboutKey(settings)}`)}
        </p>
      </div>
      <div className={styles.side}>
        <DuelList room={room} />
        {phase !== 'over' && !locked && <Invite />}
        <PastRounds room={room} />
      </div>
    </main>
  );
}
