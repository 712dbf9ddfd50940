import { useMemo, type ReactNode } from 'react';
import { Card } from '@/components/Card';
import { StepList } from '@/components/LongList';
import { Stats } from '@/components/Stats';
import { useSay } from '@/components/Words';
import styles from '@/features/minesweeper/board/FieldPanels.module.less';
import { moveResult } from '@/features/minesweeper/board/moveText';
import { minefieldVariant } from '@/formats/record/summarise';
import { runsBackwards, scoreOf, statusOf, timeAt } from '@/rules/minesweeper/standing';
import { selectOtherWins } from '@/store/game/pastGames';
import { selectIsFromLink } from '@/store/game/record';
import { scrubTo } from '@/store/game/replay';
import { selectStep, selectWhatIf } from '@/store/game/selectors';
import { selectShownField } from '@/store/game/whatIf';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectFieldReview, selectIsFieldReviewOpen } from '@/store/minesweeper/fieldReview';
import {
  selectField,
  selectIsFieldHinted,
  selectIsFieldOver,
  selectIsPracticeField,
  selectWastedClicks,
} from '@/store/minesweeper/minefield';
import { durationText, percentText } from '@/words/figures';
import { figuresOf } from '@/words/minefieldReview';
import { variantName } from '@/words/names';
import { ReviewCard, TONES } from './ReviewCard';

/** How a win stands among the player's others. */
function Ranking({ milliseconds }: { milliseconds: number }): ReactNode {
  const say = useSay();
  const others = useAppSelector(selectOtherWins);
  if (!others) return null;
  const faster = others.filter((game) => game.score <= milliseconds).length;
  const time = others.length > 0 ? durationText(say, others[0].score) : '';
  if (faster > 0)
    return (
      <p className={styles.note}>
        {say('minePlay.rank', { place: faster + 1, wins: others.length + 1, time })}
      </p>
    );
  return (
    <p className={styles.note}>
      <b>{say('minePlay.newBest')}</b> {time && say('minePlay.oldBest', { time })}
    </p>
  );
}

function ScoreCard(): ReactNode {
  const say = useSay();
  const field = useAppSelector(selectField);
  const assisted =
    useAppSelector((state) => selectIsPracticeField(state) || selectIsFieldHinted(state)) ||
    runsBackwards(field);
  const shared = useAppSelector(selectIsFromLink);
  const wasted = useAppSelector(selectWastedClicks);
  const score = useMemo(() => field.layout && scoreOf(field, wasted), [field, wasted]);
  const whatIf = useAppSelector(selectWhatIf);
  if (!score || whatIf) return null;
  return (
    <Card title={variantName(say, minefieldVariant(field))} className={styles.score}>
      <Stats figures={figuresOf(say, score)} />
      {wasted > 0 && (
        <p className={styles.note}>
          {say('minePlay.wastedClicks', { wasted, clicks: field.moves.length + wasted })}
        </p>
      )}
      {assisted && <p className={styles.note}>{say('minePlay.noBestTime')}</p>}
      {!assisted && !shared && statusOf(field) === 'won' && <Ranking milliseconds={score.milliseconds} />}
    </Card>
  );
}

/** In a replay a row shows the board after its move. In a review it shows the board before, as it was judged. */
function MoveList(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const field = useAppSelector(selectShownField);
  const step = useAppSelector(selectStep);
  const reviewing = useAppSelector(selectIsFieldReviewOpen);
  const review = useAppSelector(selectFieldReview);
  const openings = useMemo(() => new Map(review?.map((opening) => [opening.step, opening])), [review]);
  const ahead = Number(reviewing);

  function renderRow(number: number): ReactNode {
    const opening = reviewing ? openings.get(number) : undefined;
    return (
      <>
        <b>{say.cell(field.moves[number - 1].cell)}</b>{' '}
        <span data-tone={opening && TONES[opening.verdict]}>
          {opening ? say('mineReview.verdict', { verdict: opening.verdict }) : moveResult(say, field, number)}
        </span>{' '}
        <small>
          {reviewing
            ? opening && percentText(say, opening.risk)
            : durationText(say, timeAt(field, number), 'tenths')}
        </small>
      </>
    );
  }

  return (
    <StepList
      label={say('minePlay.moves')}
      count={field.moves.length}
      current={step + ahead}
      renderRow={renderRow}
      onPick={(number) => dispatch(scrubTo(number - ahead))}
      empty={say('minePlay.noMoves')}
    />
  );
}

/** The figures and the list of moves: beside the board on a wide screen, and below it on a phone. */
export function FieldPanels(): ReactNode {
  const say = useSay();
  const over = useAppSelector(selectIsFieldOver);
  const reviewing = useAppSelector(selectIsFieldReviewOpen);
  const variant = useAppSelector((state) => variantName(say, minefieldVariant(selectField(state))));
  const practice = useAppSelector(selectIsPracticeField);
  return (
    <>
      {reviewing ? <ReviewCard /> : over && <ScoreCard />}
      <Card
        title={say('minePlay.moves')}
        aside={!over && (practice ? say('minePlay.practice') : variant)}
        className={styles.moves}
      >
        <MoveList />
      </Card>
    </>
  );
}
