import { use, useState, type ComponentProps, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonLink, ButtonRow } from '@/components/Button';
import { ConfirmDialog } from '@/components/Dialog';
import { useSay } from '@/components/Words';
import cards from '@/features/shared/page/cards.module.less';
import { Page, RoomParts } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { enemyOf } from '@/rules/battleship/players';
import { cacheKeyFor } from '@/store/api/api';
import { matchesApi } from '@/store/api/matches';
import { selectBoard } from '@/store/battleship/board';
import { playerResigned } from '@/store/battleship/events';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectIsRematchOffered, selectSeatedMatchId, type MatchFacts } from '@/store/online/online';
import { paths } from '@/store/routes';
import { teamName } from '@/words/names';
import { sentences } from '@/words/words';

// Leaving a match before it starts, and playing again once it is over.

/** Calls off an invitation or a rematch that is not taken up yet, and otherwise resigns. It asks first. */
export function LeaveButton({
  match,
  ...button
}: { match: MatchFacts } & ComponentProps<typeof Button>): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { seats, ownSeat = 0 } = useAppSelector(selectBoard);
  const [callOff, { error }] = matchesApi.useCallOffMutation(cacheKeyFor('callOff', match.id));
  const [isAsking, setAsking] = useState(false);
  const leaves =
    match.phase === 'inviting' ? 'invitation' : match.invited === enemyOf(ownSeat) ? 'offer' : 'match';
  const way = leaves === 'match' ? 'resign' : 'callOff';

  function leave(): void {
    setAsking(false);
    if (leaves === 'invitation') void callOff(match.id);
    else dispatch(playerResigned({ seat: ownSeat }));
  }

  return (
    <>
      <Button {...button} onClick={() => setAsking(true)}>
        {say(`leave.${way}`)}
      </Button>
      <ProblemAlert problem={error} />
      {isAsking && (
        <ConfirmDialog
          title={say(`leave.${way}.question`)}
          answer={say(`leave.${way}.yes`)}
          onYes={leave}
          onNo={() => setAsking(false)}
        >
          {say(`leave.${leaves}`, { team: teamName(say, seats[enemyOf(ownSeat)]) })}
        </ConfirmDialog>
      )}
    </>
  );
}

/** For the finished game in the store. `otherwise` is for any but a match that was played in this browser. */
export function RematchButton({
  otherwise,
  primary,
}: {
  otherwise: ReactNode;
  primary?: boolean;
}): ReactNode {
  const say = useSay();
  const id = useAppSelector(selectSeatedMatchId);
  const [rematch, { isLoading, error }] = matchesApi.useRematchMutation(cacheKeyFor('rematch', id ?? ''));
  if (id === null) return otherwise;
  return (
    <>
      <Button variant={primary ? 'primary' : 'outlined'} onClick={() => isLoading || rematch(id)}>
        {say('rematch.button')}
      </Button>
      <ProblemAlert problem={error} />
    </>
  );
}

/** A room's duel in which neither player placed a fleet. */
export function NobodyWon(): ReactNode {
  const say = useSay();
  return (
    <Page>
      <div className={cards.narrow}>
        <div role="status">
          <h1>{say('room.nobodyCame')}</h1>
        </div>
        <ButtonRow>{use(RoomParts)?.back}</ButtonRow>
      </div>
    </Page>
  );
}

/** A rematch that ended before both players had taken it up. */
export function RematchOff({ match: { invited, offeredBy } }: { match: MatchFacts }): ReactNode {
  const say = useSay();
  const { seats, resigned, ownSeat } = useAppSelector(selectBoard);
  const team = teamName(say, seats[resigned ?? 0]);
  const how = resigned === invited && resigned !== offeredBy ? 'declined' : 'withdrawn';
  const isOffered = useAppSelector(selectIsRematchOffered);
  return (
    <Page title={say('rematch.off')}>
      <div className={cards.narrow}>
        <div role="status">
          <h1>{say('rematch.off')}</h1>{' '}
          <p>
            {sentences(
              say(resigned === ownSeat ? 'rematch.youEnded' : 'rematch.teamEnded', { how, team }),
              say('rematch.noScore'),
            )}
          </p>
        </div>
        {isOffered && <p>{say('rematch.newOffer')}</p>}
        <ButtonRow>
          {isOffered && <RematchButton primary otherwise={null} />}
          <ButtonLink variant={isOffered ? 'outlined' : 'primary'} href={hrefOf(paths.home())}>
            {say('page.backToMenu')}
          </ButtonLink>
          <ButtonLink href={hrefOf(paths.newMatch())}>{say('newMatch.heading')}</ButtonLink>
        </ButtonRow>
      </div>
    </Page>
  );
}
