import { use, useState, type ReactNode } from 'react';
import { Button, DismissButton } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { classNames } from '@/components/styling';
import { Switch } from '@/components/Switch';
import { useTimeLeft } from '@/components/useClock';
import { Sentence, useSay } from '@/components/Words';
import { RoomParts } from '@/features/shared/page/Page';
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
import { clockText } from '@/words/figures';
import { teamName } from '@/words/names';
import { describeProblem } from '@/words/problems';
import { LeaveButton } from './endings';
import styles from './Match.module.less';
import { Notice } from './Notice';

const HURRY_SECONDS = 10;

function selectIsAwaited(state: RootState): boolean {
  return selectMatch(state)?.phase === 'playing'
    ? selectSeatToMove(state) === selectOwnSeat(state)
    : selectOwnDraft(state) !== null;
}

function MoveClock(): ReactNode {
  const say = useSay();
  const seconds = useTimeLeft(useAppSelector(selectTurnEndsAt), steadyNow);
  const isOwn = useAppSelector(selectIsAwaited);
  // Cut off, the page cannot tell whether the server's clock runs or stands still.
  const isUnknown = useAppSelector(selectIsReconnecting);
  if (seconds === null) return null;
  const whose = isOwn ? say('matchBar.yourTime') : say('matchBar.theirTime');
  return (
    <span
      role="timer"
      aria-label={whose}
      className={styles.clock}
      data-tone={isOwn && !isUnknown && seconds <= HURRY_SECONDS ? 'danger' : undefined}
    >
      <span className={styles.label}>{whose}</span> <b>{isUnknown ? '–:––' : clockText(say, seconds)}</b>
    </span>
  );
}

function ReactButton(): ReactNode {
  const say = useSay();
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
        {say('matchBar.react')}
      </Button>
      {open && (
        <Dialog title={say('matchBar.react')} onClose={() => setOpen(false)}>
          <div className={styles.reactions}>
            {REACTIONS.map((reaction) => (
              <Button key={reaction} variant="soft" onClick={() => send(reaction)}>
                {say(`reaction.${reaction}`)}
              </Button>
            ))}
          </div>
          <Switch
            label={say('matchBar.mute')}
            checked={reactionsMuted}
            onChange={(on) => dispatch(settingsChanged({ reactionsMuted: on }))}
          />
        </Dialog>
      )}
    </>
  );
}

/** Whether the other player has yet to come to this rematch. */
function selectIsRematchWaiting(state: RootState): boolean {
  const { isEnemyHere, match } = selectOnline(state);
  return !isEnemyHere && match?.phase !== 'over' && match?.invited === enemyOf(selectOwnSeat(state) ?? 0);
}

const TAGS = {
  span: (words: ReactNode) => <span>{words}</span>,
  speaker: (words: ReactNode) => <span className={styles.speaker}>{words}</span>,
};

/** What there is to say of the other player, most pressing first. */
function News({ match }: { match: MatchFacts }): ReactNode {
  const say = useSay();
  const { seats, ownSeat = 0 } = useAppSelector(selectBoard);
  const { said, isEnemyHere, reconnecting } = useAppSelector(selectOnline);
  const isOffered = useAppSelector(selectIsRematchOffered);
  const isWaiting = useAppSelector(selectIsRematchWaiting);
  const values = { ...TAGS, team: <bdi key="team">{teamName(say, seats[enemyOf(ownSeat)])}</bdi> };
  if (isOffered) return <Sentence id="matchBar.wantsRematch" values={values} />;
  if (said) {
    const id = said.seat === ownSeat ? 'matchBar.youSaid' : 'matchBar.teamSaid';
    return <Sentence id={id} values={{ ...values, reaction: say(`reaction.${said.reaction}`) }} />;
  }
  if (reconnecting) return values.team;
  if (isWaiting) {
    return (
      <Sentence
        id={match.offeredBy === match.invited ? 'matchBar.accepted' : 'matchBar.offerSent'}
        values={values}
      />
    );
  }
  return (
    <>
      <i className={classNames(styles.dot, isEnemyHere && styles.here)} />{' '}
      <Sentence id={isEnemyHere ? 'matchBar.here' : 'matchBar.away'} values={values} />
    </>
  );
}

/** A line under the header: who is there, the series, the clock, and a word to send or an offer to accept. */
export function MatchBar({ match }: { match: MatchFacts }): ReactNode {
  const say = useSay();
  const { ownSeat = 0 } = useAppSelector(selectBoard);
  // A log from before there were series has none.
  const [own, theirs] = [ownSeat, enemyOf(ownSeat)].map((seat) => match.series?.[seat] ?? 0);
  const isSeries = own + theirs > Number(match.phase === 'over');
  const isOffered = useAppSelector(selectIsRematchOffered);
  // Once the fleet is placed, the lobby has this button.
  const canCallOff = useAppSelector(
    (state) => selectIsRematchWaiting(state) && selectOwnDraft(state) !== null,
  );
  const [accept, { isLoading, error, reset }] = matchesApi.useRematchMutation(
    cacheKeyFor('accept', match.id),
  );
  return (
    <>
      <aside className={classNames(styles.bar, isOffered && styles.offer)} aria-label={say('matchBar.name')}>
        {match.isEnemyBot && (
          <b className={styles.bot} title={say('match.enemyIsBot')}>
            {say('matchBar.bot')}
          </b>
        )}
        <p className={styles.news} aria-live="polite">
          <News match={match} />
        </p>
        {isSeries && (
          <span className={styles.series} title={say('matchBar.aboutScore', { own, theirs })}>
            <span className={styles.label}>{say('matchBar.series')}</span>{' '}
            <b>{say('matchBar.score', { own, theirs })}</b>
          </span>
        )}
        <MoveClock />
        {isOffered ? (
          <Button
            variant="quiet"
            className={styles.say}
            aria-label={say('matchBar.acceptName')}
            onClick={() => isLoading || accept(match.id)}
          >
            {say('matchBar.accept')}
          </Button>
        ) : canCallOff ? (
          <LeaveButton match={match} variant="quiet" className={styles.say} />
        ) : (
          <ReactButton />
        )}
        {use(RoomParts)?.link}
      </aside>
      {error && (
        <Notice text={describeProblem(say, error)}>
          <DismissButton onClick={reset} />
        </Notice>
      )}
    </>
  );
}
