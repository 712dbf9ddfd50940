import { useMemo, type ReactNode } from 'react';
import { Card } from '@/components/Card';
import { Stats } from '@/components/Stats';
import { useSay } from '@/components/Words';
import styles from '@/features/minesweeper/board/FieldPanels.module.less';
import { ReviewCard } from '@/features/minesweeper/review/ReviewCard';
import { minefieldVariant } from '@/formats/record/summarise';
import { durationText } from '@/lib/dates';
import { runsBackwards, scoreOf, statusOf } from '@/rules/minesweeper/standing';
import { selectOtherWins } from '@/store/game/pastGames';
import { selectIsFromLink } from '@/store/game/record';
import { selectWhatIf } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';
import { selectIsFieldReviewOpen } from '@/store/minesweeper/fieldReview';
import {
  selectField,
  selectIsFieldHinted,
  selectIsFieldOver,
  selectIsPracticeField,
  selectWastedClicks,
} from '@/store/minesweeper/minefield';
import { figuresOf } from '@/words/minefieldReview';
import { variantName } from '@/words/names';
import { MoveList } from './FieldTimeline';

/** How a win stands among the player's others. */
function Ranking({ milliseconds }: { milliseconds: number }): ReactNode {
  const others = useAppSelector(selectOtherWins);
  if (!others) return null;
  const faster = others.filter((game) => game.score <= milliseconds).length;
  const best = others.length > 0 && durationText(others[0].score);
  return (
    <p className={styles.note}>
      {faster > 0 ? `Number ${faster + 1} of your ${others.length + 1} wins. ` : <b>New best time! </b>}
      {best && `Your best ${faster > 0 ? 'is' : 'was'} ${best}.`}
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
          {wasted} of {field.moves.length + wasted} clicks did nothing.
        </p>
      )}
      {assisted && <p className={styles.note}>Practice and hinted games set no best times.</p>}
      {!assisted && !shared && statusOf(field) === 'won' && <Ranking milliseconds={score.milliseconds} />}
    </Card>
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
      <Card title="Moves" aside={!over && (practice ? 'Practice' : variant)} className={styles.moves}>
        <MoveList />
      </Card>
    </>
  );
}
