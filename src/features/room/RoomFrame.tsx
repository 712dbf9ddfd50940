import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/Button';
import { useTimeLeft } from '@/components/useClock';
import { useSay } from '@/components/Words';
import { PageStrip, RoomParts } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { steadyNow } from '@/lib/dates';
import { useAppSelector } from '@/store/hooks';
import { selectOwnRow, selectRaceEndsAt, selectRoom, selectRoomPlace } from '@/store/online/room';
import { paths } from '@/store/routes';
import { clockText } from '@/words/figures';
import styles from './RoomFrame.module.less';
import { placeText, roundText } from './roomText';
import { Standings } from './Standings';

const HURRY_SECONDS = 10;
const RIVALS_SHOWN = 5;

export function RaceClock(): ReactNode {
  const say = useSay();
  const seconds = useTimeLeft(useAppSelector(selectRaceEndsAt), steadyNow);
  if (seconds === null) return null;
  return (
    <b
      role="timer"
      aria-label={say('room.timeLeft')}
      className={styles.clock}
      data-hurry={seconds <= HURRY_SECONDS}
    >
      {clockText(say, seconds)}
    </b>
  );
}

const useRoomHref = (): string => hrefOf(paths.inRoom(useAppSelector(selectRoomPlace) ?? { id: '' }));

export function BackToRoom(): ReactNode {
  const say = useSay();
  return <ButtonLink href={useRoomHref()}>{say('room.back')}</ButtonLink>;
}

function RoomLink(): ReactNode {
  const say = useSay();
  return (
    <a className={styles.link} href={useRoomHref()}>
      {say('room.link')}
    </a>
  );
}

function RoomBar(): ReactNode {
  const say = useSay();
  const room = useAppSelector(selectRoom);
  const own = useAppSelector(selectOwnRow);
  const place = room && own && placeText(say, room, own);
  return (
    <aside className={styles.bar} aria-label={say('room.bar')}>
      <p aria-live="polite">{room && roundText(say, room)}</p>
      {place && <b className={styles.place}>{place}</b>}
      <RaceClock />
      <a href={useRoomHref()}>{say('room.standings')}</a>
    </aside>
  );
}

function Rivals(): ReactNode {
  const room = useAppSelector(selectRoom);
  return room && <Standings room={room} most={RIVALS_SHOWN} className={styles.rivals} />;
}

// Made once, so that news of the room draws these again and not the game.
const BAR = <RoomBar />;
const IN_ROOM = { back: <BackToRoom />, link: <RoomLink />, standings: null };
const IN_RACE = { ...IN_ROOM, standings: <Rivals /> };

/** Lends a game's usual screens what they need while the game is reached from a room. */
export function RoomFrame({ children }: { children: ReactNode }): ReactNode {
  const place = useAppSelector(selectRoomPlace);
  return (
    <div className={place ? styles.withBar : undefined}>
      <RoomParts value={place && (place.gameId ? IN_RACE : IN_ROOM)}>
        <PageStrip value={place && BAR}>{children}</PageStrip>
      </RoomParts>
    </div>
  );
}
