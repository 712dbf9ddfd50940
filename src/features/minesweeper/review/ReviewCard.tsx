import { useMemo, type ReactNode } from 'react';
import { ButtonLink } from '@/components/Button';
import { Card } from '@/components/Card';
import { Graph, type Bar } from '@/components/Graph';
import type { Tone } from '@/components/styling';
import { useSay } from '@/components/Words';
import styles from '@/features/minesweeper/board/FieldPanels.module.less';
import { hrefOf } from '@/features/shared/routing/routing';
import { VERDICTS, type OpeningVerdict } from '@/rules/minesweeper/review';
import { scrubTo } from '@/store/game/replay';
import { selectNotesToSave } from '@/store/game/reviewQueue';
import { selectGameId, selectStep } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectFieldReview } from '@/store/minesweeper/fieldReview';
import { paths } from '@/store/routes';
import { conclusionOf } from '@/words/minefieldReview';

export const TONES: Record<OpeningVerdict | 'won' | 'lost', Tone> = {
  won: 'success',
  lost: 'danger',
  certain: 'success',
  forced: 'info',
  worse: 'caution',
  needless: 'danger',
};

/** Guesses are seldom worse than even, so a full bar is 50% unless one was. */
const LEAST_SCALE = 0.5;

/** Practice deals from the library, so a game from a link has none. */
function PractiseLink(): ReactNode {
  const id = useAppSelector(selectGameId);
  const count = useAppSelector(selectNotesToSave)?.needlessGuesses?.length;
  if (!id || !count) return null;
  return (
    <ButtonLink href={hrefOf(paths.practiseMinefield(id))}>
      Practise {count === 1 ? 'this mistake' : 'these mistakes'}
    </ButtonLink>
  );
}

export function ReviewCard(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const review = useAppSelector(selectFieldReview);
  const step = useAppSelector(selectStep);
  const bars = useMemo(() => {
    const scale = (review ?? []).reduce((most, { risk }) => Math.max(most, risk), LEAST_SCALE);
    return (review ?? []).map(({ risk, verdict }): Bar => ({ value: risk / scale, tone: TONES[verdict] }));
  }, [review]);
  if (!review) return <Card title="Review">Working out the odds…</Card>;

  const next = review.findIndex((opening) => opening.step > step);
  return (
    <Card title="Review" aside="risk of each opening">
      <p>{conclusionOf(say, review)}</p>
      <Graph
        label="The risk of each opening"
        bars={bars}
        current={next < 0 ? undefined : next}
        onPick={(index) => dispatch(scrubTo(review[index].step - 1))}
      />
      <ul className={styles.tally}>
        {VERDICTS.map((verdict) => (
          <li key={verdict} data-tone={TONES[verdict]}>
            <b>{review.filter((opening) => opening.verdict === verdict).length}</b> {verdict}
          </li>
        ))}
      </ul>
      <PractiseLink />
    </Card>
  );
}
