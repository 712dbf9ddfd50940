import type { ReactNode } from 'react';
import { ButtonLink, ButtonRow } from '@/components/Button';
import { useSay } from '@/components/Words';
import { hrefOf } from '@/features/shared/routing/routing';
import type { LiveRoom } from '@/formats/api/rooms';
import { range } from '@/lib/lists';
import { useAppSelector } from '@/store/hooks';
import { selectRoundsOver } from '@/store/online/room';
import { paths } from '@/store/routes';
import styles from './Room.module.less';
import { RaceClock } from './RoomFrame';
import { roundText } from './roomText';
import { Spread } from './Spread';

// What a member's page and the projector's view both show.

export function RoomHeading({ room }: { room: LiveRoom }): ReactNode {
  const say = useSay();
  return (
    <div className={styles.heading}>
      <h1>
        <bdi>{room.name}</bdi> <span>{roundText(say, room)}</span>
      </h1>
      <RaceClock />
    </div>
  );
}

/** The last round's scores, and a link to each round that is over. */
export function PastRounds({ room: { id, role, settings } }: { room: LiveRoom }): ReactNode {
  const say = useSay();
  const roundsOver = useAppSelector(selectRoundsOver);
  const key = { id, isWatching: role === 'watcher' };
  return (
    <Spread settings={settings}>
      <ButtonRow>
        {range(roundsOver).map((index) => (
          <ButtonLink key={index} variant="soft" href={hrefOf(paths.inRoom(key, `round=${index + 1}`))}>
            {say('room.lookBack', { round: index + 1 })}
          </ButtonLink>
        ))}
      </ButtonRow>
    </Spread>
  );
}
