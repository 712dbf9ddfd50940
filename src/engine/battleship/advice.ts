import { cellName } from '../../lib/coordinates';
import { fail, ok, type Result } from '../../lib/result';
import type { Position } from '../../rules/battleship/types';
import { admiralTargets } from './admiral/admiral';
import { checkedSurveyOf } from './checkedSurvey';
import { sizesAfloat } from './evidence/chart';
import { oddsIn } from './odds';
import { randomFor } from './opponents';
import type { Advice } from './types';

/** The odds, and the Admiral's move of `count` shots. It fails with `fleet-sunk` when none is needed. */
export function adviseShot(position: Position, seed: number, count = 1): Result<Advice> {
  const survey = checkedSurveyOf(position);
  if (!survey.ok) return survey;
  if (sizesAfloat(survey.value.puzzle.chart).length === 0) return fail('fleet-sunk', 'Every ship is sunk.');
  const targets = admiralTargets(survey.value, count, randomFor(position, seed));
  const cells = targets.map((cell) => cellName(position.rules, cell));
  return ok({ odds: oddsIn(survey.value), cell: cells[0], cells });
}
