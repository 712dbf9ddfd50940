import { use, useMemo, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { useTimeLeft } from '@/components/useClock';
import { Sentence, useSay } from '@/components/Words';
import { FleetChart } from '@/features/battleship/board/FleetChart';
import { OwnTeamNames } from '@/features/battleship/menu/OwnTeamNames';
import styles from '@/features/shared/page/cards.module.less';
import { Page, RoomParts } from '@/features/shared/page/Page';
import { LinkField } from '@/features/shared/share/LinkField';
import { QrCode } from '@/features/shared/share/QrCode';
import { ok } from '@/lib/result';
import { enemyOf } from '@/rules/battleship/players';
import type { Seat } from '@/rules/battleship/types';
import { cacheKeyFor } from '@/store/api/api';
import { matchesApi } from '@/store/api/matches';
import { showSecret } from '@/store/api/server';
import { selectBoard } from '@/store/battleship/board';
import { selectRules } from '@/store/battleship/selectors';
import { selectView } from '@/store/battleship/viewer';
import { useAppSelector } from '@/store/hooks';
import type { MatchFacts } from '@/store/online/online';
import { teamName } from '@/words/names';
import { sentences } from '@/words/words';
import { LeaveButton } from './endings';
import own from './Match.module.less';
import { RulesSummary } from './RulesSummary';

const { sentInvitation, shortCode } = matchesApi.endpoints;

function SpokenCode({ id, isLocal }: { id: string; isLocal?: boolean }): ReactNode {
  const say = useSay();
  const { data, error } = useAppSelector(useMemo(() => shortCode.select(id), [id]));
  const [renew, renewing] = matchesApi.useRenewShortCodeMutation(cacheKeyFor('renewShortCode', id));
  const hasExpired = useTimeLeft(data?.expiresAt ?? null) === 0;
  if (data && !hasExpired) {
    return (
      <>
        <p className={styles.code} aria-label={say('newMatch.code')} role="group">
          {showSecret(data.code)}
        </p>
        <p className={styles.note}>
          {say(isLocal ? 'lobby.typeCode' : 'lobby.readCode', { time: data.expiresAt })}
        </p>
      </>
    );
  }
  return (
    <>
      <ProblemAlert problem={renewing.error ?? error} />
      {(data ?? error) && (
        <Button onClick={() => renewing.isLoading || renew(id)}>{say('lobby.newCode')}</Button>
      )}
    </>
  );
}

/** The match's listener asks for what this shows: time travel can mount it, and a query hook would then dispatch. */
function InvitationCard({ id }: { id: string }): ReactNode {
  const say = useSay();
  const { data, error } = useAppSelector(useMemo(() => sentInvitation.select(id), [id]));
  if (!data) return <ProblemAlert problem={error} />;
  const link = showSecret(data.link);
  return (
    <Card title={say('lobby.sendLink')} tone={data.isLocal ? 'caution' : undefined}>
      {data.isLocal && <p>{say('invitation.thisComputerOnly')}</p>}
      <LinkField address={ok(link)} warns={!data.isLocal} />
      <p className={styles.note}>{say('lobby.aboutLink')}</p>
      {/* A camera is no use when no other device can reach the server. */}
      {data.isLocal ? (
        <SpokenCode id={id} isLocal />
      ) : (
        <div className={own.ways}>
          <QrCode text={link} />
          <div className={styles.stack}>
            <p className={styles.note}>{say('lobby.aboutQrCode')}</p>
            <SpokenCode id={id} />
          </div>
        </div>
      )}
    </Card>
  );
}

function PlacedFleet({ seat }: { seat: Seat }): ReactNode {
  const say = useSay();
  const { rules, layouts } = useAppSelector(selectView);
  return (
    layouts[seat] && (
      <div className={own.fleet}>
        <FleetChart label={say('battle.yourFleet')} rules={rules} layout={layouts[seat]} readOnly />
      </div>
    )
  );
}

interface Props {
  match: MatchFacts;
  /** Given while the player's own fleet is still to place. */
  onPlace?: () => void;
}

/** Where a player waits: for a friend to join, or for the friend's fleet. */
export function Lobby({ match, onPlace }: Props): ReactNode {
  const say = useSay();
  const { seats, firstSeat, ownSeat = 0 } = useAppSelector(selectBoard);
  const rules = useAppSelector(selectRules);
  const room = use(RoomParts);
  const inviting = match.phase === 'inviting';
  const team = <bdi>{teamName(say, seats[enemyOf(ownSeat)])}</bdi>;
  const isOffer = match.invited === enemyOf(ownSeat);
  const offerNews = match.offeredBy === match.invited ? say('lobby.accepted') : say('lobby.offered');

  return (
    <Page title={say('lobby.title')} menu={room?.back ?? <OwnTeamNames hasEnemy={!inviting} />}>
      <div className={styles.narrow}>
        <div role="status">
          <h1>
            {inviting ? say('lobby.waitingForFriend') : <Sentence id="lobby.waitingFor" values={{ team }} />}
          </h1>{' '}
          <p className={styles.note}>
            {sentences(
              onPlace ? say('lobby.placeMeanwhile') : isOffer ? offerNews : say('lobby.placed'),
              firstSeat === ownSeat ? say('lobby.youFirst') : say('lobby.theyFirst'),
              match.isEnemyBot && say('match.enemyIsBot'),
            )}
          </p>
        </div>
        {onPlace && (
          <ButtonRow>
            <Button variant="soft" onClick={onPlace}>
              {say('lobby.place')}
            </Button>
          </ButtonRow>
        )}
        {inviting && <InvitationCard id={match.id} />}
        <PlacedFleet seat={ownSeat} />
        <Card title={say('lobby.rules')}>
          <RulesSummary rules={rules} timeLimit={match.timeLimit ?? null} inRoom={room !== null} />
        </Card>
        <ButtonRow>
          <LeaveButton match={match} />
        </ButtonRow>
      </div>
    </Page>
  );
}
