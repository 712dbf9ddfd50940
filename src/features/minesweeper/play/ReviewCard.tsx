import { useMemo, type ReactNode } from 'react';
import { ButtonLink } from '@/components/Button';
import { Card } from '@/components/Card';
import { Graph, type Bar } from '@/components/Graph';
import type { Tone } from '@/components/styling';
import { Sentence, useSay } from '@/components/Words';
import styles from '@/features/minesweeper/board/FieldPanels.module.less';
import { hrefOf } from '@/features/shared/routing/routing';
import { VERDICTS, type OpeningVerdict } from '@/rules/minesweeper/review';
import { selectIsFromLink } from '@/store/game/record';
import { scrubTo } from '@/store/game/replay';
import { selectNotesToSave } from '@/store/game/reviewNotes';
import { selectGameId, selectStep, selectStepCount } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { fieldReviewQuestion, selectFieldReview, selectMovesReviewed } from '@/store/minesweeper/fieldReview';
import { paths } from '@/store/routes';
import { conclusionOf } from '@/words/minefieldReview';
import own from './ReviewProgress.module.less';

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

/** Nothing, unless a long review is under way. It is outside the status, so that it is not read out at every step. */
export function ReviewProgress(): ReactNode {
  const say = useSay();
  const reviewed = useAppSelector(selectMovesReviewed);
  const total = useAppSelector(selectStepCount);
  const isAwaited = useAppSelector(fieldReviewQuestion.selectKey) !== null;
  if (!isAwaited || reviewed === 0) return null;
  return (
    <label className={own.progress}>
      {say('mineReview.progress', { reviewed, total })} <progress value={reviewed} max={total} />
    </label>
  );
}

/** Practice deals from the library, so a game from a link has none. */
function PractiseLink(): ReactNode {
  const say = useSay();
  const id = useAppSelector(selectGameId);
  const count = useAppSelector(selectNotesToSave)?.needlessGuesses?.length;
  if (!id || !count) return null;
  return (
    <ButtonLink href={hrefOf(paths.practiseMinefield(id))}>
      {say('mineReview.practise', { count })}
    </ButtonLink>
  );
}

export function ReviewCard(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const review = useAppSelector(selectFieldReview);
  const step = useAppSelector(selectStep);
  const isFromLink = useAppSelector(selectIsFromLink);
  const bars = useMemo(() => {
    const scale = (review ?? []).reduce((most, { risk }) => Math.max(most, risk), LEAST_SCALE);
    return (review ?? []).map(({ risk, verdict }): Bar => ({ value: risk / scale, tone: TONES[verdict] }));
  }, [review]);
  if (!review) return <Card title={say('mineReview.title')}>{say('minefield.working')}</Card>;

  const next = review.findIndex((opening) => opening.step > step);
  return (
    <Card title={say('mineReview.title')} aside={say('mineReview.aside')}>
      <p>{conclusionOf(say, review, isFromLink ? 'other' : 'you')}</p>
      <Graph
        label={say('mineReview.graph')}
        bars={bars}
        current={next < 0 ? undefined : next}
        onPick={(index) => dispatch(scrubTo(review[index].step - 1))}
      />
      <ul className={styles.tally}>
        {VERDICTS.map((verdict) => (
          <li key={verdict} data-tone={TONES[verdict]}>
            <Sentence
              id="mineReview.tally"
              values={{ verdict, count: review.filter((opening) => opening.verdict === verdict).length }}
            />
          </li>
        ))}
      </ul>
      <PractiseLink />
    </Card>
  );
}
