import type { CheckedBattleship } from '@/formats/record/types';
import { range } from '@/lib/lists';
import { GRADES, type Grade, type ShotReview } from '@/rules/battleship/review';
import type { ListedGame } from '@/services/library/types';
import type { Say } from '@/words/words';

type Graded = readonly Pick<ShotReview, 'grade'>[];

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

/** "Sunk in 47 shots", and the Admiral's score where that is known. */
const describeScore = (say: Say, facts: { shots: number; help: string }, par?: number | null): string =>
  par ? say('daily.scored', { ...facts, par: Math.round(par) }) : say('daily.sunk', facts);

interface Outcome {
  /** The whole review, or `null` if there is none. */
  shots: Graded | null;
  par: number | null;
  streak: number;
}

/** The text to share, with totals only. */
export function dailyText(
  say: Say,
  { record, game }: CheckedBattleship,
  { shots, par, streak }: Outcome,
): string {
  const heading = say(record.practice ? 'daily.text.practice' : 'daily.text.heading', {
    date: record.daily!,
    help: helpIn(record),
  });
  const facts = { shots: game.shots.length, help: 'none' };
  if (game.resigned !== null) return `${heading}\n${say('daily.gaveUp', facts)}`;
  const lines = [heading, describeScore(say, facts, par)];
  if (shots)
    lines.push(
      gradeStrip(shots)
        .map((grade) => SQUARES[grade])
        .join(''),
    );
  if (streak > 1) lines.push(say('daily.text.streak', { days: streak }));
  return lines.join('\n');
}

/** How a day's game went, for the calendar. */
export function describeDay(say: Say, game: ListedGame | undefined): string {
  if (!game) return say('daily.notPlayed');
  const facts = { shots: game.score, help: helpIn(game) };
  if (game.status === 'playing') return say('daily.unfinished', facts);
  return game.cleared ? describeScore(say, facts, game.par) : say('daily.gaveUp', facts);
}
