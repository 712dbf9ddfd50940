import type { CheckedBattleship } from '@/formats/record/types';
import { range, sum } from '@/lib/lists';
import { GRADES, type Grade, type ShotReview } from '@/rules/battleship/review';
import type { ListedGame } from '@/services/library/types';
import type { Say } from '@/words/words';
import { dailyScoreOf } from './dailyRecord';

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

const helpIn = ({ hinted }: { hinted?: boolean }): string => (hinted ? 'hints' : 'none');

/** The text to share, with totals only. `shots` is the whole review, or `null` if there is none. */
export function dailyText(
  say: Say,
  { record, game }: CheckedBattleship,
  shots: Graded | null,
  streak: number,
): string {
  const heading = say(record.practice ? 'daily.text.practice' : 'daily.text.heading', {
    date: record.daily!,
    help: helpIn(record),
  });
  const outcome = say(game.resigned === null ? 'daily.sunk' : 'daily.gaveUp', {
    shots: game.shots.length,
    help: 'none',
  });
  const ending = streak > 1 ? `${outcome} · ${say('daily.text.streak', { days: streak })}` : outcome;
  if (!shots || game.resigned !== null) return `${heading}\n${ending}`;
  const score = say('daily.text.score', { lost: sum(shots.map(({ cost }) => cost)) });
  const squares = gradeStrip(shots).map((grade) => SQUARES[grade]);
  return [heading, score, squares.join(''), ending].join('\n');
}

/** How a day's game went, for the calendar. */
export function describeDay(say: Say, game: ListedGame | undefined): string {
  if (!game) return say('daily.notPlayed');
  const facts = { shots: game.score, help: helpIn(game) };
  if (game.status === 'playing') return say('daily.unfinished', facts);
  if (!game.cleared) return say('daily.gaveUp', facts);
  const lost = dailyScoreOf(game);
  return lost === null ? say('daily.sunk', facts) : say('daily.scored', { ...facts, lost });
}
