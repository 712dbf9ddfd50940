import { useState, type ReactNode } from 'react';
import { ButtonLink } from '@/components/Button';
import { useSay } from '@/components/Words';
import { LoadingPage, PageStrip, ProblemPage } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { selectBattleId } from '@/store/battleship/board';
import { selectShots } from '@/store/battleship/shots';
import { selectOwnDraft } from '@/store/battleship/viewer';
import { selectOpeningProblem } from '@/store/game/screen';
import { useAppSelector } from '@/store/hooks';
import { selectMatch } from '@/store/online/online';
import { paths } from '@/store/routes';
import { describeProblem } from '@/words/problems';
import { NobodyWon, RematchOff } from './endings';
import { Lobby } from './Lobby';
import styles from './Match.module.less';
import { MatchBar } from './MatchBar';
import { ConnectionNotice, MatchNotice } from './Notice';

/** A live match. Placing and firing are on the usual screens, which are its children. */
export function MatchScreen({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const say = useSay();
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
        title={say('match.failed')}
        message={code === 'not-found' ? say('match.gone') : describeProblem(say, problem)}
      >
        <ButtonLink href={hrefOf(paths.newMatch())}>{say('matchList.title')}</ButtonLink>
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
  if (match.phase === 'over' && match.winner === null) return <NobodyWon />;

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
