import type { CellName } from '@/lib/coordinates';
import { survivalOf, type ReviewedOpening } from '@/rules/minesweeper/review';
import type { Score } from '@/rules/minesweeper/standing';
import { durationText, percentText } from './figures';
import { sentences, type Say } from './words';

// The score and the review of a game of Minesweeper, for the page and the command.

/** "You can tell from the numbers at B2 and C2." */
export const describeProof = (say: Say, proof: readonly CellName[]): string =>
  say('opening.proof', { count: proof.length, cells: say.list(proof) });

/** "The chance of a mine at C2 was 33%. G2 was safe." */
export function describeOpening(say: Say, { cell, chord, risk, exact, better }: ReviewedOpening): string {
  const move = chord ? 'chord' : 'open';
  if (risk === 0) return say('opening.safe', { move, cell });

  const odds = exact ? 'counted' : 'estimated';
  const needsDecimal = better && percentText(say, better.risk) === percentText(say, risk);
  const riskText = (chance: number): string =>
    needsDecimal ? say('opening.fineRisk', { chance }) : percentText(say, chance);
  const chosen =
    risk === 1
      ? say('opening.sureMine', { move, cell })
      : say(`opening.risk.${move}`, { odds, cell, risk: riskText(risk) });

  if (!better) return sentences(chosen, say('opening.noBetter'));
  const onOffer =
    better.risk === 0
      ? say('opening.safeCell', { cell: better.cell })
      : say('opening.saferCell', { odds, cell: better.cell, risk: riskText(better.risk) });
  return sentences(chosen, onOffer);
}

/** The answer to "was that my fault?", or after a win to "was that luck?". */
export function conclusionOf(
  say: Say,
  openings: readonly ReviewedOpening[],
  who: 'you' | 'other' = 'you',
): string {
  const last = openings.at(-1);
  if (last?.fatal) return say(`opening.fault.${last.verdict}`, { who });
  const guesses = openings.filter((opening) => opening.risk > 0).length;
  if (guesses === 0) return say('opening.noLuck');
  return say('opening.survived', { who, guesses, chance: percentText(say, survivalOf(openings)) });
}

/** A score as players quote it, by the name of each figure. The time comes first. */
export const figuresOf = (
  say: Say,
  { milliseconds, threeBV, solved, speed, efficiency }: Score,
): Record<string, string> => ({
  [say('fieldScore.time')]: durationText(say, milliseconds),
  [say('fieldScore.threeBV')]: say(solved < threeBV ? 'fieldScore.partSolved' : 'fieldScore.allSolved', {
    solved,
    threeBV,
  }),
  [say('fieldScore.speed')]: speed === null ? '–' : say('fieldScore.speedFigure', { speed }),
  [say('fieldScore.efficiency')]: say('figure.chance', { chance: Math.round(100 * efficiency) / 100 }),
});
