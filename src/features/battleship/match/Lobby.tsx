import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { ConfirmDialog } from '@/components/Dialog';
import { SeaChart } from '@/features/battleship/board/SeaChart';
import { TeamNameField } from '@/features/battleship/menu/choices';
import styles from '@/features/shared/page/cards.module.less';
import { Page } from '@/features/shared/page/Page';
import { enemyOf } from '@/rules/battleship/players';
import type { Seat } from '@/rules/battleship/types';
import { cacheKeyFor } from '@/store/api/api';
import { matchesApi } from '@/store/api/matches';
import { renameTeam, selectBoard } from '@/store/battleship/board';
import { playerResigned } from '@/store/battleship/events';
import { selectRules } from '@/store/battleship/selectors';
import { selectView } from '@/store/battleship/viewer';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import type { MatchFacts } from '@/store/online/online';
import { InvitationCard } from './InvitationCard';
import own from './Match.module.less';
import { RulesSummary } from './RulesSummary';

interface Props {
  match: MatchFacts;
  /** Given while the player's own fleet is still to place. */
  onPlace?: () => void;
}

function PlacedFleet({ seat }: { seat: Seat }): ReactNode {
  const { rules, waters, layouts } = useAppSelector(selectView);
  return (
    layouts[seat] && (
      <div className={own.fleet}>
        <SeaChart
          label="Your fleet"
          rules={rules}
          waters={waters[seat]}
          reports={[]}
          step={0}
          layout={layouts[seat]}
          readOnly
        />
      </div>
    )
  );
}

/** Where a player waits: for a friend to join, or for the friend's fleet. */
export function Lobby({ match, onPlace }: Props): ReactNode {
  const dispatch = useAppDispatch();
  const { seats, firstSeat, ownSeat = 0 } = useAppSelector(selectBoard);
  const rules = useAppSelector(selectRules);
  const [callOff, { error }] = matchesApi.useCallOffMutation(cacheKeyFor('callOff', match.id));
  const [leaving, setLeaving] = useState(false);
  const inviting = match.phase === 'inviting';
  const enemy = <bdi>{seats[enemyOf(ownSeat)].name}</bdi>;
  const isOffer = match.invited === enemyOf(ownSeat);
  const offerNews =
    match.offeredBy === match.invited
      ? 'You accepted the rematch. It starts when they come back.'
      : 'Your offer of a rematch is sent. It also waits on their home page.';
  const leave = inviting || isOffer ? 'Call it off' : 'Resign';

  function giveUp(): void {
    setLeaving(false);
    if (inviting) void callOff(match.id);
    else dispatch(playerResigned({ seat: ownSeat }));
  }

  return (
    <Page
      title="Waiting"
      menu={
        <TeamNameField
          label="Team name"
          name={seats[ownSeat].name}
          taken={inviting ? undefined : seats[enemyOf(ownSeat)].name}
          onRename={(name) => dispatch(renameTeam(ownSeat, name))}
        />
      }
    >
      <div className={styles.narrow}>
        <div role="status">
          <h1>{inviting ? 'Waiting for your friend' : <>Waiting for {enemy}</>}</h1>{' '}
          <p className={styles.note}>
            {onPlace
              ? 'You can place your fleet meanwhile.'
              : isOffer
                ? offerNews
                : 'Your fleet is placed. The battle starts when theirs is.'}{' '}
            {firstSeat === ownSeat ? 'You fire first.' : 'They fire first.'}
          </p>
        </div>
        {onPlace && (
          <ButtonRow>
            <Button variant="soft" onClick={onPlace}>
              Place your fleet
            </Button>
          </ButtonRow>
        )}
        {inviting && <InvitationCard id={match.id} />}
        <PlacedFleet seat={ownSeat} />
        <Card title="The rules">
          <RulesSummary rules={rules} timeLimit={match.timeLimit ?? null} />
        </Card>
        <ButtonRow>
          <Button onClick={() => setLeaving(true)}>{leave}</Button>
        </ButtonRow>
        <ProblemAlert problem={error} />
      </div>
      {leaving && (
        <ConfirmDialog
          title={`${leave}?`}
          answer={`Yes, ${leave.toLowerCase()}`}
          onYes={giveUp}
          onNo={() => setLeaving(false)}
        >
          {inviting ? (
            'The link will stop working.'
          ) : isOffer ? (
            'It will count for nobody.'
          ) : (
            <>{enemy} will win the match.</>
          )}
        </ConfirmDialog>
      )}
    </Page>
  );
}
