import { useState, type ReactNode } from 'react';
import { ButtonLink } from '@/components/Button';
import { Card } from '@/components/Card';
import { useSay } from '@/components/Words';
import cards from '@/features/shared/page/cards.module.less';
import { hrefOf } from '@/features/shared/routing/routing';
import { memberRooms } from '@/services/api/storedSecrets';
import { localValues } from '@/services/localValues';
import { selectAccount } from '@/store/account';
import { useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';

/** The way back to each room that this browser hosts or plays in. */
export function RoomLinks({ withFinished }: { withFinished?: boolean }): ReactNode {
  const say = useSay();
  // Which rooms those are depends on who is signed in.
  useAppSelector((state) => selectAccount(state).email);
  const [now] = useState(Date.now);
  const rooms = memberRooms(localValues).filter(
    ({ standing, expiresAt }) => withFinished || (standing === 'live' && expiresAt > now),
  );
  if (rooms.length === 0) return null;
  return (
    <Card title={say('roomList.title')}>
      <ul className={cards.rows}>
        {rooms.map(({ id, name, isHost, standing }) => (
          <li key={id}>
            <div>
              <b>
                <bdi>{name}</bdi>
              </b>
              <p className={cards.note}>
                {say(`roomList.${standing === 'over' ? 'over' : isHost ? 'host' : 'player'}`)}
              </p>
            </div>
            <ButtonLink
              variant="soft"
              href={hrefOf(paths.room(id))}
              aria-label={say('roomList.open', { name })}
            >
              {say('matchList.open')}
            </ButtonLink>
          </li>
        ))}
      </ul>
    </Card>
  );
}
