import type { ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonLink } from '@/components/Button';
import { Card } from '@/components/Card';
import { useSay } from '@/components/Words';
import cards from '@/features/shared/page/cards.module.less';
import { LoadingPage, Page, ProblemPage } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { MAX_PLAYERS } from '@/rules/rooms/types';
import { roomsApi, type RoomCode } from '@/store/api/rooms';
import { hideSecret } from '@/store/api/server';
import { rememberTeamName } from '@/store/battleship/board';
import { useAppDispatch } from '@/store/hooks';
import { paths, type Route } from '@/store/routes';
import { describeProblem } from '@/words/problems';
import { NameForm } from './NameForm';
import { RoomRules } from './RoomRules';

interface Opening {
  error?: Parameters<typeof describeProblem>[1];
  refetch: () => unknown;
}

function StillOutside({ error, refetch }: Opening): ReactNode {
  const say = useSay();
  if (!error) return <LoadingPage />;
  return (
    <ProblemPage title={say('room.failed')} message={describeProblem(say, error)}>
      <Button onClick={refetch}>{say('match.tryAgain')}</Button>
      <ButtonLink href={hrefOf(paths.room())}>{say('newRoom.title')}</ButtonLink>
    </ProblemPage>
  );
}

/** Opening the link only reads the invitation. The place is taken by the button. */
function Invitation(link: RoomCode): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { data: room, error, refetch } = roomsApi.useRoomInvitationQuery(link);
  const [joinRoom] = roomsApi.useJoinRoomMutation();
  if (!room) return <StillOutside error={error} refetch={refetch} />;

  function join(name: string): ReturnType<typeof joinRoom> {
    dispatch(rememberTeamName(0, name));
    return joinRoom({ ...link, name });
  }

  return (
    <Page title={room.name}>
      <div className={cards.narrow}>
        <h1>
          <bdi>{room.name}</bdi>
        </h1>
        <Card>
          <ProblemAlert
            problem={room.closed && { code: 'room-closed', why: room.closed, max: MAX_PLAYERS }}
          />
          <NameForm button={say('room.join')} onSubmit={join} />
          <p className={cards.note}>
            {say('room.playersSoFar', { count: room.playerCount })} {say('join.noAccount')}
          </p>
        </Card>
        <Card title={say('lobby.rules')}>
          <RoomRules settings={room.settings} />
        </Card>
      </div>
    </Page>
  );
}

function Entry(link: RoomCode): ReactNode {
  const { error, refetch } = roomsApi.useRoomEntryQuery(link);
  return <StillOutside error={error} refetch={refetch} />;
}

/** Any of a room's three links. */
export default function EnterScreen({ route, code }: { route: Route; code: string }): ReactNode {
  const link = { id: route.subject, code: hideSecret(code) };
  return route.name === 'joinRoom' ? (
    <Invitation {...link} />
  ) : (
    <Entry {...link} isWatching={route.name === 'watchRoom'} />
  );
}
