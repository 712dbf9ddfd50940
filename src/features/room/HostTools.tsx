import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonLink, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { ConfirmDialog, Dialog } from '@/components/Dialog';
import { Switch } from '@/components/Switch';
import { useSay } from '@/components/Words';
import cards from '@/features/shared/page/cards.module.less';
import { LinkField } from '@/features/shared/share/LinkField';
import { QrCode } from '@/features/shared/share/QrCode';
import { isRacing } from '@/formats/api/roomEvents';
import type { LiveRoom, RoomPlayer } from '@/formats/api/rooms';
import { ok } from '@/lib/result';
import { cacheKeyFor } from '@/store/api/api';
import { roomsApi } from '@/store/api/rooms';
import { showSecret } from '@/store/api/server';
import { useAppSelector } from '@/store/hooks';
import { selectRoomLinks } from '@/store/online/roomResults';
import { teamName } from '@/words/names';
import { NameForm } from './NameForm';
import { aboutKey } from './roomText';

/** Each use has a key of its own, so that a refusal shows beside the control that met it, and ends with the round. */
const useOrder = ({ id, round, phase }: LiveRoom, use: string) =>
  roomsApi.useHostRoomMutation(cacheKeyFor(use, [id, round, phase].join()));

/** Starts the next round. Ending a race or the room early cannot be undone, so it asks first. */
export function RoundButtons({ room }: { room: LiveRoom }): ReactNode {
  const say = useSay();
  const { id, round, phase, settings } = room;
  const [order, { isLoading, isSuccess, error }] = useOrder(room, 'round');
  const [asked, setAsked] = useState<string | null>(null);
  const canEnd = isRacing(room) || (phase === 'waiting' && round > 0 && aboutKey(settings) !== 'knockout');
  const ends = phase === 'playing' ? 'round' : 'room';

  function end(): void {
    setAsked(null);
    void order(
      ends === 'round' ? { id, to: 'endRound', round } : { id, to: 'change', change: { rounds: round } },
    );
  }

  return (
    <>
      {phase === 'waiting' && (
        <Button
          variant="primary"
          large
          aria-disabled={isLoading}
          onClick={() => isLoading || isSuccess || order({ id, to: 'start' })}
        >
          {say('host.start', { round: round + 1 })}
        </Button>
      )}
      {canEnd && <Button onClick={() => setAsked(ends + round)}>{say(`host.end.${ends}`)}</Button>}
      <ProblemAlert problem={error} />
      {asked === ends + round && (
        <ConfirmDialog
          title={say(`host.end.${ends}`)}
          answer={say('host.end.yes')}
          onYes={end}
          onNo={() => setAsked(null)}
        >
          {say(`host.end.${ends}.about`)}
        </ConfirmDialog>
      )}
    </>
  );
}

interface PlayerProps {
  room: LiveRoom;
  player: RoomPlayer;
  onClose: () => void;
}

export function PlayerDialog({ room, player, onClose }: PlayerProps): ReactNode {
  const say = useSay();
  const [rename] = useOrder(room, 'rename');
  const [remove, { error }] = useOrder(room, `remove ${player.id}`);
  const [isAsking, setAsking] = useState(false);
  const who = { id: room.id, player: player.id };
  const team = teamName(say, player);
  return (
    <Dialog title={team} onClose={onClose}>
      <NameForm
        name={player.name}
        button={say('host.rename')}
        onSubmit={(name) => rename({ ...who, to: 'rename', name }).then(closing(onClose))}
      />
      {/* The question appears beside the button, so that a double click does not answer it. */}
      <ButtonRow>
        <Button aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
          {say(isAsking ? 'common.cancel' : 'host.remove')}
        </Button>
        {isAsking && (
          <Button variant="primary" onClick={() => remove({ ...who, to: 'remove' }).then(closing(onClose))}>
            {say('host.remove.yes', { team })}
          </Button>
        )}
      </ButtonRow>
      <ProblemAlert problem={error} />
    </Dialog>
  );
}

/** Closes a dialog once its request has succeeded. */
const closing =
  (close: () => void) =>
  <Reply extends { error?: unknown }>(reply: Reply): Reply => {
    if (!reply.error) close();
    return reply;
  };

export function HostTools({ room }: { room: LiveRoom }): ReactNode {
  const say = useSay();
  const { id, locked, you, phase } = room;
  const links = useAppSelector(selectRoomLinks)?.data;
  const [lock, locking] = useOrder(room, 'lock');
  const [play] = useOrder(room, 'play');
  const [download, downloading] = roomsApi.useDownloadResultsMutation(cacheKeyFor('results', id));
  const [dialog, setDialog] = useState<'play' | 'watch' | 'host' | null>(null);
  const close = (): void => setDialog(null);
  const link = dialog && dialog !== 'play' && links?.[dialog] ? showSecret(links[dialog]) : null;
  const opener = (name: NonNullable<typeof dialog>): ReactNode => (
    <Button aria-haspopup="dialog" onClick={() => setDialog(name)}>
      {say(`host.${name}`)}
    </Button>
  );

  return (
    <Card title={say('host.tools')}>
      {phase !== 'over' && (
        <Switch
          label={say('host.lock')}
          checked={locked}
          onChange={(on) => lock({ id, to: 'change', change: { locked: on } })}
        />
      )}
      <ButtonRow>
        {you === null && phase !== 'over' && opener('play')}
        {links && opener('watch')}
        {links && opener('host')}
        <Button onClick={() => downloading.isLoading || download(id)}>{say('host.download')}</Button>
      </ButtonRow>
      <ProblemAlert problem={locking.error ?? downloading.error} />
      <p className={cards.note}>{say('host.expiry', { time: room.expiresAt })}</p>
      {dialog && (
        <Dialog title={say(`host.${dialog}`)} onClose={close}>
          {dialog === 'play' ? (
            <NameForm
              button={say('room.join')}
              onSubmit={(name) => play({ id, to: 'play', name }).then(closing(close))}
            />
          ) : (
            <p>{say(`host.${dialog}.about`)}</p>
          )}
          {link && (
            <LinkField address={ok(link)}>
              {dialog === 'watch' && (
                <ButtonLink href={link} target="_blank" rel="noreferrer">
                  {say('host.watch.open')}
                </ButtonLink>
              )}
            </LinkField>
          )}
          {link && dialog === 'host' && !links?.isLocal && <QrCode text={link} />}
        </Dialog>
      )}
    </Card>
  );
}
