import type { CheckedBattleship } from '@/formats/record/types';
import { range, sum } from '@/lib/lists';
import { counted } from '@/lib/words';
import { GRADES, type Grade, type ShotReview } from '@/rules/battleship/review';

type Graded = readonly Pick<ShotReview, 'grade' | 'cost'>[];

const STRIP_LENGTH = 10;

/**
 * A square for each tenth of the shots, from best to worst, and never in the order fired. A grade depends on what the
 * shots before it found: a second shot beside the first is best after a hit, and poor after a miss. So in order, the
 * grades would tell anyone who knew the player's habits which shots hit.
 */
export function gradeStrip(shots: Graded): Grade[] {
  const ranks = shots.map(({ grade }) => GRADES.indexOf(grade)).sort();
  return range(STRIP_LENGTH).map(
    (square) => GRADES[ranks[Math.floor(((square + 0.5) * ranks.length) / STRIP_LENGTH)]],
  );
}

const SQUARES: Record<Grade, string> = { best: '🟩', good: '🟦', weak: '🟨', poor: '🟧', wasted: '🟥' };

/** Totals only. `shots` is the whole review, or `null` if there is none. */
export function dailyText({ record, game }: CheckedBattleship, shots: Graded | null, streak: number): string {
  const fired = counted(game.shots.length, 'shot');
  const isScored = shots && game.resigned === null;
  const labels = [record.hinted && 'with hints', record.practice && 'practice'];
  const outcome = `${game.resigned === null ? 'Sunk in' : 'Gave up after'} ${fired}`;
  return [
    [`Hindsight ${record.daily}`, ...labels].filter(Boolean).join(', '),
    isScored && `${sum(shots.map(({ cost }) => cost)).toFixed(1)} shots lost to choices`,
    isScored &&
      gradeStrip(shots)
        .map((grade) => SQUARES[grade])
        .join(''),
    streak > 1 ? `${outcome} · 🔥 ${streak} days in a row` : outcome,
  ]
    .filter(Boolean)
    .join('\n');
}
