import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { classNames } from '@/components/styling';
import { Switch } from '@/components/Switch';
import { REACTIONS, type Reaction } from '@/formats/api/client';
import { steadyNow } from '@/lib/dates';
import { enemyOf } from '@/rules/battleship/players';
import { cacheKeyFor } from '@/store/api/api';
import { matchesApi } from '@/store/api/matches';
import { selectBoard, selectOwnSeat } from '@/store/battleship/board';
import { selectSeatToMove } from '@/store/battleship/selectors';
import { selectOwnDraft } from '@/store/battleship/viewer';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import {
  reacted,
  selectIsReconnecting,
  selectIsRematchOffered,
  selectMatch,
  selectOnline,
  selectTurnEndsAt,
  type MatchFacts,
} from '@/store/online/online';
import { selectSettings, settingsChanged } from '@/store/settings';
import type { RootState } from '@/store/types';
import { inEnglish } from '@/words/inEnglish';
import styles from './Match.module.less';
import { Notice } from './Notice';
import { useTimeLeft } from './useTimeLeft';

const REACTION_WORDS: Record<Reaction, string> = {
  hello: 'Hello!',
  'nice-shot': 'Nice shot!',
  'so-close': 'So close!',
  ouch: 'Ouch!',
  thinking: 'Let me think…',
  'good-game': 'Good game!',
};

const HURRY_SECONDS = 10;

function clockText(seconds: number): string {
  if (seconds >= 3600) return `${Math.floor(seconds / 3600)} h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function selectIsAwaited(state: RootState): boolean {
  return selectMatch(state)?.phase === 'playing'
    ? selectSeatToMove(state) === selectOwnSeat(state)
    : selectOwnDraft(state) !== null;
}

function MoveClock(): ReactNode {
  const seconds = useTimeLeft(useAppSelector(selectTurnEndsAt), steadyNow);
  const isOwn = useAppSelector(selectIsAwaited);
  // Cut off, the page cannot tell whether the server's clock runs or stands still.
  const isUnknown = useAppSelector(selectIsReconnecting);
  if (seconds === null) return null;
  const whose = isOwn ? 'Your time' : 'Their time';
  return (
    <span
      role="timer"
      aria-label={whose}
      className={styles.clock}
      data-tone={isOwn && !isUnknown && seconds <= HURRY_SECONDS ? 'danger' : undefined}
    >
      <span className={styles.label}>{whose}</span> <b>{isUnknown ? '–:––' : clockText(seconds)}</b>
    </span>
  );
}

function ReactButton(): ReactNode {
  const dispatch = useAppDispatch();
  const { ownSeat: seat = 0 } = useAppSelector(selectBoard);
  const { reactionsMuted } = useAppSelector(selectSettings);
  const [open, setOpen] = useState(false);

  function send(reaction: Reaction): void {
    dispatch(reacted({ seat, reaction }));
    setOpen(false);
  }

  return (
    <>
      <Button variant="quiet" className={styles.say} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        React
      </Button>
      {open && (
        <Dialog title="React" onClose={() => setOpen(false)}>
          <div className={styles.reactions}>
            {REACTIONS.map((reaction) => (
              <Button key={reaction} variant="soft" onClick={() => send(reaction)}>
                {REACTION_WORDS[reaction]}
              </Button>
            ))}
          </div>
          <Switch
            label="Mute their reactions"
            checked={reactionsMuted}
            onChange={(on) => dispatch(settingsChanged({ reactionsMuted: on }))}
          />
        </Dialog>
      )}
    </>
  );
}

/** What there is to say of the other player, most pressing first. */
function News(): ReactNode {
  const { seats, ownSeat = 0 } = useAppSelector(selectBoard);
  const { said, isEnemyHere, reconnecting, match } = useAppSelector(selectOnline);
  const isOffered = useAppSelector(selectIsRematchOffered);
  const enemy = <bdi>{seats[enemyOf(ownSeat)].name}</bdi>;
  if (isOffered) {
    return (
      <>
        {enemy} <b>wants a rematch</b>
      </>
    );
  }
  if (said) {
    return (
      <>
        <span className={styles.speaker}>{said.seat === ownSeat ? 'You' : enemy}:</span>{' '}
        <b>{REACTION_WORDS[said.reaction]}</b>
      </>
    );
  }
  if (reconnecting) return enemy;
  // They have yet to come to the rematch, so "away" would mislead.
  if (!isEnemyHere && match?.phase !== 'over' && match?.invited === enemyOf(ownSeat)) {
    return (
      <>
        <b>{match.offeredBy === match.invited ? 'Accepted.' : 'Offer sent'}</b>{' '}
        <span>{match.offeredBy === match.invited ? 'Waiting for' : 'to'}</span> {enemy}
      </>
    );
  }
  return (
    <>
      <i className={classNames(styles.dot, isEnemyHere && styles.here)} /> {enemy}{' '}
      <span>{isEnemyHere ? 'is here' : 'is away'}</span>
    </>
  );
}

/** A line under the header: who is there, the series, the clock, and a word to send or an offer to accept. */
export function MatchBar({ match }: { match: MatchFacts }): ReactNode {
  const { ownSeat = 0 } = useAppSelector(selectBoard);
  // A log from before there were series has none.
  const [own, theirs] = [ownSeat, enemyOf(ownSeat)].map((seat) => match.series?.[seat] ?? 0);
  const isSeries = own + theirs > Number(match.phase === 'over');
  const isOffered = useAppSelector(selectIsRematchOffered);
  const [accept, { isLoading, error, reset }] = matchesApi.useRematchMutation(
    cacheKeyFor('accept', match.id),
  );
  return (
    <>
      <aside className={classNames(styles.bar, isOffered && styles.offer)} aria-label="The match">
        <p className={styles.news} aria-live="polite">
          <News />
        </p>
        {isSeries && (
          <span className={styles.series} title={`You have won ${own}, and they ${theirs}`}>
            <span className={styles.label}>Series</span>{' '}
            <b>
              {own}–{theirs}
            </b>
          </span>
        )}
        <MoveClock />
        {isOffered ? (
          <Button
            variant="quiet"
            className={styles.say}
            aria-label="Accept the rematch"
            onClick={() => isLoading || accept(match.id)}
          >
            Accept
          </Button>
        ) : (
          <ReactButton />
        )}
      </aside>
      {error && (
        <Notice text={inEnglish(error)}>
          <IconButton icon="close" label="Dismiss" variant="quiet" onClick={reset} />
        </Notice>
      )}
    </>
  );
}
