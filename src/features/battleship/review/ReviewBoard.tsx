import { useMemo, type ReactNode } from 'react';
import { cellNamed } from '../../../lib/coordinates';
import { enemyOf } from '../../../rules/battleship/players';
import {
  heatMapQuestion,
  selectReviewedGame,
  selectReviewedSeat,
  selectShotReviews,
} from '../../../store/battleship/review';
import { selectShowsHiddenShips } from '../../../store/battleship/view';
import { selectStep } from '../../../store/game/selectors';
import { useAppSelector } from '../../../store/hooks';
import marks from '../board/marks.module.less';
import { SeaChart } from '../board/SeaChart';
import { heatMapOf, withMark, type Decorator } from '../board/seaLook';

/** The board before the next shot, with its odds, the cell chosen and the likeliest. */
export function ReviewBoard(): ReactNode {
  const { rules, shots, waters, layouts } = useAppSelector(selectReviewedGame);
  const target = enemyOf(useAppSelector(selectReviewedSeat));
  const step = useAppSelector(selectStep);
  const review = useAppSelector((state) => selectShotReviews(state).at(step));
  const showsHidden = useAppSelector(selectShowsHiddenShips);
  const answer = useAppSelector(heatMapQuestion.selectLatest);
  const outdated = useAppSelector(heatMapQuestion.selectKey) !== null;
  const heatMap = useMemo(
    () => heatMapOf(answer?.ok ? answer.value : undefined, outdated),
    [answer, outdated],
  );

  const chosen = step < shots.length ? cellNamed(rules, shots[step].cell) : null;
  const likeliest = review && cellNamed(rules, review.likeliest);
  const decorate: Decorator = (cell, ...plain) => {
    const heated = heatMap(cell, ...plain);
    const look = cell === likeliest ? withMark(heated, marks.advised, 'likeliest') : heated;
    return cell === chosen ? withMark(look, marks.targeted, 'chosen') : look;
  };

  return (
    <SeaChart
      label="Enemy waters"
      rules={rules}
      waters={waters[target]}
      reports={shots}
      step={step}
      layout={showsHidden ? layouts[target] : null}
      revealed
      decorate={decorate}
      follow={chosen}
    />
  );
}
