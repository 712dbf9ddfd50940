import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../components/Button';
import { Card } from '../../../components/Card';
import { ok, type Result } from '../../../lib/result';
import { enemyOf } from '../../../rules/battleship/players';
import type { ServerApi } from '../../../services/api/createServerApi';
import { navigate } from '../../../services/navigate';
import { renameTeam } from '../../../store/battleship/board';
import { playerResigned } from '../../../store/battleship/events';
import { selectBoard, selectRules } from '../../../store/battleship/selectors';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { selectIsReconnecting, type MatchFacts } from '../../../store/online/onlineSlice';
import styles from '../../account/Profile.module.less';
import { Question } from '../../account/Question';
import { ServerProblem } from '../../account/ServerProblem';
import { useServerAction, useServerQuery } from '../../account/useServer';
import { Page } from '../../shared/page/Page';
import { LinkField } from '../../shared/share/LinkField';
import { TeamNameField } from '../menu/choices';
import { RulesSummary } from './RulesSummary';

function InvitationCard({ id }: { id: string }): ReactNode {
  const [invitation, askAgain] = useServerQuery(
    useCallback(({ matches }: ServerApi) => matches.invitation(id), [id]),
  );
  const reconnecting = useAppSelector(selectIsReconnecting);
  // The server may have come back listening somewhere else.
  useEffect(() => (reconnecting ? askAgain : undefined), [reconnecting, askAgain]);

  if (!invitation?.ok) return <ServerProblem problem={invitation?.error ?? null} />;
  const { link, notice } = invitation.value;
  return (
    <Card title="Send this link to your friend" tone={notice ? 'caution' : undefined}>
      {notice && <p>{notice}</p>}
      <LinkField address={ok(link)} />
      <p className={styles.note}>
        It seats one person, in a browser other than this one, and lasts seven days.
      </p>
    </Card>
  );
}

interface Props {
  match: MatchFacts;
  /** Given while the player's own fleet is still to place. */
  onPlace?: () => void;
}

/** Where a player waits: for a friend to join, or for the friend's fleet. */
export function Lobby({ match, onPlace }: Props): ReactNode {
  const dispatch = useAppDispatch();
  const { seats, firstSeat, ownSeat = 0 } = useAppSelector(selectBoard);
  const rules = useAppSelector(selectRules);
  const { run, problem } = useServerAction();
  const [leaving, setLeaving] = useState(false);
  const inviting = match.phase === 'inviting';
  const enemy = <bdi>{seats[enemyOf(ownSeat)].name}</bdi>;
  const leave = inviting ? 'Call it off' : 'Resign';

  async function callOff({ matches }: ServerApi): Promise<Result<unknown>> {
    const resigned = await matches.resign(match.id);
    if (resigned.ok) matches.forget(match.id);
    return resigned;
  }
  function giveUp(): void {
    setLeaving(false);
    if (inviting) void run(callOff, () => navigate('/match', { replace: true }));
    else dispatch(playerResigned({ seat: ownSeat }));
  }

  return (
    <Page
      title="Waiting"
      menu={
        <TeamNameField
          label="Team name"
          name={seats[ownSeat].name}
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
              : 'Your fleet is placed. The battle starts when theirs is.'}{' '}
            {firstSeat === ownSeat ? 'You fire first.' : 'They fire first.'}
          </p>
        </div>
        {inviting && <InvitationCard id={match.id} />}
        <ButtonRow>
          {onPlace && (
            <Button variant="soft" onClick={onPlace}>
              Place your fleet
            </Button>
          )}
          <Button onClick={() => setLeaving(true)}>{leave}</Button>
        </ButtonRow>
        <ServerProblem problem={problem} />
        <Card title="The rules">
          <RulesSummary rules={rules} />
        </Card>
      </div>
      {leaving && (
        <Question
          title={`${leave}?`}
          answer={`Yes, ${leave.toLowerCase()}`}
          onYes={giveUp}
          onNo={() => setLeaving(false)}
        >
          {inviting ? 'The link will stop working.' : <>{enemy} will win the match.</>}
        </Question>
      )}
    </Page>
  );
}
