import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonLink, ButtonRow, IconButton } from '@/components/Button';
import { Card } from '@/components/Card';
import { ConfirmDialog } from '@/components/Dialog';
import { useSay } from '@/components/Words';
import { ConnectionNotice } from '@/features/battleship/match/Notice';
import cards from '@/features/shared/page/cards.module.less';
import { LoadingPage, Page, ProblemPage } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import type { LiveRoom, RoomPlayer } from '@/formats/api/rooms';
import { roomNote } from '@/services/api/storedSecrets';
import { localValues } from '@/services/localValues';
import { cacheKeyFor } from '@/store/api/api';
import { roomsApi } from '@/store/api/rooms';
import { useAppSelector } from '@/store/hooks';
import {
  selectOwnGamePath,
  selectOwnRow,
  selectRoom,
  selectRoomPlace,
  selectRoomProblem,
} from '@/store/online/room';
import { paths } from '@/store/routes';
import { teamName } from '@/words/names';
import { describeProblem } from '@/words/problems';
import { DuelList, WatchedDuel } from './Duels';
import { HostTools, PlayerDialog, RoundButtons } from './HostTools';
import { Invite } from './Invite';
import { PastRounds, RoomHeading } from './parts';
import { Projector } from './Projector';
import styles from './Room.module.less';
import { RoomRules } from './RoomRules';
import { aboutKey, newsText } from './roomText';
import { RoundPage } from './RoundPage';
import { Standings } from './Standings';

function LeaveButton({ id }: { id: string }): ReactNode {
  const say = useSay();
  const [leave, { error }] = roomsApi.useLeaveRoomMutation(cacheKeyFor('leave', id));
  const [isAsking, setAsking] = useState(false);
  return (
    <ButtonRow>
      <Button onClick={() => setAsking(true)}>{say('room.leave')}</Button>
      <ProblemAlert problem={error} />
      {isAsking && (
        <ConfirmDialog
          title={say('room.leave')}
          answer={say('room.leave.yes')}
          onYes={() => leave(id).then(() => setAsking(false))}
          onNo={() => setAsking(false)}
        >
          {say('room.leave.about')}
        </ConfirmDialog>
      )}
    </ButtonRow>
  );
}

function StandingsCard({ room }: { room: LiveRoom }): ReactNode {
  const say = useSay();
  const [editedId, setEditedId] = useState<number | null>(null);
  const edited = room.players.find(({ id }) => id === editedId);
  const editButton = (player: RoomPlayer): ReactNode => (
    <IconButton
      icon="more"
      variant="quiet"
      label={say('host.editPlayer', { team: teamName(say, player) })}
      aria-haspopup="dialog"
      onClick={() => setEditedId(player.id)}
    />
  );
  return (
    <Card title={say('room.standings')} aside={say('room.playerCount', { count: room.playerCount })}>
      <Standings room={room} actionFor={room.role === 'host' ? editButton : undefined} />
      <p className={cards.note}>{say(`room.tieBreak.${aboutKey(room.settings)}`)}</p>
      {edited && <PlayerDialog room={room} player={edited} onClose={() => setEditedId(null)} />}
    </Card>
  );
}

/** The room as its host and its players have it. */
function MemberPage({ room }: { room: LiveRoom }): ReactNode {
  const say = useSay();
  const own = useAppSelector(selectOwnRow);
  const gamePath = useAppSelector(selectOwnGamePath);
  const isHost = room.role === 'host';
  const isOpen = room.phase !== 'over';
  const isInviting = isHost && room.round === 0;
  const standings = <StandingsCard room={room} />;
  const hostCards = isHost && (
    <>
      {isOpen && <Invite withLink />}
      <HostTools room={room} />
    </>
  );
  return (
    <Page title={room.name}>
      <RoomHeading room={room} />
      <div className={styles.next}>
        <p role="status">{newsText(say, room, own)}</p>
        {gamePath && (
          <ButtonLink variant={own?.status === 'playing' ? 'primary' : 'outlined'} href={hrefOf(gamePath)}>
            {say('room.yourGame')}
          </ButtonLink>
        )}
        {isHost && <RoundButtons room={room} />}
      </div>
      {roomNote(localValues, room.id)?.isUnkept && <p role="alert">{say('room.unkept')}</p>}
      <div className={cards.cards}>
        <div className={cards.stack}>
          {isInviting ? hostCards : standings}
          <DuelList room={room} />
          <PastRounds room={room} />
        </div>
        <div className={cards.stack}>
          {isInviting ? standings : hostCards}
          <Card title={say('lobby.rules')}>
            <RoomRules settings={room.settings} />
          </Card>
          {!isHost && isOpen && <LeaveButton id={room.id} />}
        </div>
      </div>
    </Page>
  );
}

function RoomPage({ id }: { id: string }): ReactNode {
  const say = useSay();
  const place = useAppSelector(selectRoomPlace);
  const room = useAppSelector(selectRoom);
  const problem = useAppSelector(selectRoomProblem);
  if (place?.id !== id || !(room ?? problem)) return <LoadingPage />;
  if (!room) {
    return (
      <ProblemPage title={say('room.failed')} message={describeProblem(say, problem!)}>
        <ButtonLink href={hrefOf(paths.room())}>{say('newRoom.title')}</ButtonLink>
      </ProblemPage>
    );
  }
  if (place.duel) return <WatchedDuel room={room} />;
  if (place.round) return <RoundPage room={room} round={place.round} />;
  return place.isWatching ? <Projector room={room} /> : <MemberPage room={room} />;
}

export default function RoomScreen({ id }: { id: string }): ReactNode {
  return (
    <>
      <ConnectionNotice />
      <RoomPage id={id} />
    </>
  );
}
