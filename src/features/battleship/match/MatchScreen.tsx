import { useState, type ReactNode } from 'react';
import { Button, ButtonLink, ButtonRow, IconButton } from '@/components/Button';
import cards from '@/features/shared/page/cards.module.less';
import { LoadingPage, Page, PageStrip, ProblemPage } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { cacheKeyFor } from '@/store/api/api';
import { matchesApi } from '@/store/api/matches';
import { selectBattleId, selectBoard } from '@/store/battleship/board';
import { selectShots } from '@/store/battleship/shots';
import { selectOwnDraft } from '@/store/battleship/viewer';
import { selectOpeningProblem } from '@/store/game/screen';
import { useAppSelector } from '@/store/hooks';
import {
  selectIsReconnecting,
  selectIsRematchOffered,
  selectIsSeatUnkept,
  selectMatch,
  type MatchFacts,
} from '@/store/online/online';
import { paths } from '@/store/routes';
import { inEnglish } from '@/words/inEnglish';
import { Lobby } from './Lobby';
import styles from './Match.module.less';
import { MatchBar } from './MatchBar';
import { ConnectionNotice, Notice } from './Notice';
import { RematchButton } from './RematchButton';
import { useTimeLeft } from './useTimeLeft';

const GONE = 'The server has no such match. One that nobody joins is dropped after seven days.';

const UNKEPT = 'Match not saved. Do not close or reload this page.';

/** The one thing about the match that most needs saying, if there is any. */
function MatchNotice({ match }: { match: MatchFacts }): ReactNode {
  const [claimWin, { isLoading, error }] = matchesApi.useClaimWinMutation(cacheKeyFor('claimWin', match.id));
  const reconnecting = useAppSelector(selectIsReconnecting);
  const isSeatUnkept = useAppSelector(selectIsSeatUnkept);
  const [dismissed, setDismissed] = useState<string | null>(null);
  const claimable = useTimeLeft(match.claimableAt) === 0;
  if (reconnecting) return <ConnectionNotice />;

  if (claimable) {
    return (
      <Notice text={(error ? inEnglish(error) : undefined) ?? 'No move for seven days.'}>
        <Button variant="primary" onClick={() => isLoading || claimWin(match.id)}>
          Claim the win
        </Button>
      </Notice>
    );
  }

  const warning = isSeatUnkept && match.phase !== 'over' ? UNKEPT : null;
  const text = match.ending === 'claimed' ? 'Claimed after seven idle days.' : warning;
  if (text === null || text === dismissed) return null;
  return (
    <Notice text={text}>
      <IconButton icon="close" label="Dismiss" variant="quiet" onClick={() => setDismissed(text)} />
    </Notice>
  );
}

/** A rematch that ended before both players had taken it up. */
function RematchOff({ match: { invited, offeredBy } }: { match: MatchFacts }): ReactNode {
  const { seats, resigned, ownSeat } = useAppSelector(selectBoard);
  const who = resigned === ownSeat ? 'You' : <bdi>{seats[resigned ?? 0].name}</bdi>;
  const isOffered = useAppSelector(selectIsRematchOffered);
  return (
    <Page title="No rematch">
      <div className={cards.narrow}>
        <div role="status">
          <h1>No rematch</h1>{' '}
          <p>
            {who} {resigned === invited && resigned !== offeredBy ? 'turned it down' : 'called it off'}. It
            counts for nobody.
          </p>
        </div>
        {isOffered && <p>A new one is on offer.</p>}
        <ButtonRow>
          {isOffered && <RematchButton primary otherwise={null} />}
          <ButtonLink variant={isOffered ? 'outlined' : 'primary'} href={hrefOf(paths.home())}>
            Back to the menu
          </ButtonLink>
          <ButtonLink href={hrefOf(paths.newMatch())}>New match</ButtonLink>
        </ButtonRow>
      </div>
    </Page>
  );
}

/** A live match. Placing and firing are on the usual screens, which are its children. */
export function MatchScreen({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const problem = useAppSelector(selectOpeningProblem);
  const match = useAppSelector(selectMatch);
  const held = useAppSelector((state) => selectBattleId(state) === id);
  const hasShots = useAppSelector((state) => selectShots(state).length > 0);
  const placing = useAppSelector(selectOwnDraft) !== null;
  const [placesEarly, setPlacesEarly] = useState(false);

  if (problem) {
    const { code } = problem;
    return (
      <ProblemPage
        title="This match cannot be opened"
        message={code === 'not-found' ? GONE : inEnglish(problem)}
      >
        <ButtonLink href={hrefOf(paths.newMatch())}>Your matches</ButtonLink>
      </ProblemPage>
    );
  }
  if (!held || match?.id !== id) {
    return (
      <>
        <ConnectionNotice />
        <LoadingPage />
      </>
    );
  }

  if (match.phase === 'over' && typeof match.invited === 'number' && !hasShots)
    return <RematchOff match={match} />;

  const waiting =
    match.phase === 'inviting' ? !(placing && placesEarly) : match.phase === 'placing' && !placing;
  const hasEnemy = match.phase !== 'inviting';
  return (
    <div className={hasEnemy ? styles.withBar : undefined}>
      <PageStrip value={hasEnemy && <MatchBar match={match} />}>
        <MatchNotice match={match} />
        {waiting ? (
          <Lobby match={match} onPlace={placing ? () => setPlacesEarly(true) : undefined} />
        ) : (
          children
        )}
      </PageStrip>
    </div>
  );
}
