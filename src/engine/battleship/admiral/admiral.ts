import type { Cell } from '../../../lib/coordinates';
import { pick, type Random } from '../../../lib/random';
import type { Budget } from '../budget';
import type { Survey } from '../survey';
import { VolleyPlan } from './volleyPlan';

export function admiralTargets(survey: Survey, count: number, random: Random, meter?: Budget): Cell[] {
  const plan = new VolleyPlan(survey, meter);
  const targets: Cell[] = [];
  while (targets.length < count) {
    if (targets.length > 0) plan.take(targets[targets.length - 1]);
    const shortlist = plan.shortlist();
    if (shortlist.length === 0) break;
    targets.push(pick(random, shortlist));
  }
  return targets;
}
