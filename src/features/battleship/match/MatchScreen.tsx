import { useState, type ReactNode } from 'react';
import { ButtonLink } from '../../../components/Button';
import { selectOwnDraft } from '../../../store/battleship/view';
import { selectOpeningProblem } from '../../../store/game/screen';
import { useAppSelector } from '../../../store/hooks';
import { selectMatch } from '../../../store/online/online';
import { paths } from '../../../store/routes';
import { LoadingPage, PageStrip, ProblemPage } from '../../shared/page/Page';
import { hrefOf } from '../../shared/routing/routing';
import { Lobby } from './Lobby';
import styles from './Match.module.less';
import { MatchBar } from './MatchBar';
import { ConnectionNotice, MatchNotice } from './Notice';

const GONE = 'The server has no such match. One that nobody joins is dropped after seven days.';

/** A live match. Placing and firing are on the usual screens, which are its children. */
export function MatchScreen({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const problem = useAppSelector(selectOpeningProblem);
  const match = useAppSelector(selectMatch);
  const held = useAppSelector((state) => state.board.id === id);
  const placing = useAppSelector(selectOwnDraft) !== null;
  const [placesEarly, setPlacesEarly] = useState(false);

  if (problem) {
    const { code, message } = problem;
    return (
      <ProblemPage title="This match cannot be opened" message={code === 'not-found' ? GONE : message}>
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
