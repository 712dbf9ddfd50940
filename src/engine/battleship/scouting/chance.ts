// What chance alone would show, and whether what was seen goes beyond it.
import { placeDrawers } from '@/engine/battleship/belief/drawFleet';
import { emptyFleetOf } from '@/engine/battleship/belief/habits';
import { boxesOf, clash, type Box } from '@/engine/battleship/evidence/box';
import { gapOf } from '@/engine/battleship/evidence/evidence';
import { clamp, range, sum } from '@/lib/lists';
import { createRandom } from '@/lib/random';
import { ok, type Result } from '@/lib/result';
import { randomLayout } from '@/rules/battleship/randomLayout';
import type { Rules } from '@/rules/battleship/types';
import type { Finding } from './traits';

/** A crowded board may leave no ship room to move, so there are many fresh starts. */
const STARTS = 25;
const FLEETS_A_START = 80;
/** A large fleet is shuffled less between samples, so that the work stays about the same. */
const shufflesFor = (ships: number): number => clamp(Math.round(1000 / ships ** 2), 1, 10);

/** Random fleets, the same each time. Moving one ship at a time is far quicker than drawing until all fit. */
export function sampleFleets(rules: Rules): Result<Box[][]> {
  const random = createRandom(1);
  const drawers = placeDrawers(rules, emptyFleetOf(rules), random);
  const fleets: Box[][] = [];
  for (let start = 0; start < STARTS; start++) {
    const layout = randomLayout(rules, random);
    if (!layout.ok) return layout;
    const fleet = boxesOf(rules, layout.value);
    for (let sample = 0; sample < FLEETS_A_START; sample++) {
      for (let offer = shufflesFor(fleet.length) * fleet.length; offer > 0; offer--) {
        const ship = offer % fleet.length;
        const box = drawers[ship]();
        if (fleet.every((other, index) => index === ship || !clash(box, other, gapOf(rules))))
          fleet[ship] = box;
      }
      fleets.push([...fleet]);
    }
  }
  return ok(fleets);
}

/** One fleet or one shot: the count that was seen, and the chance of each count from 0 up. */
export interface Trial {
  count: number;
  chances: readonly number[];
}

/** The share of each count from 0 to `most`. One that no sample had is rare, and not impossible. */
export function sharesOfCounts(counts: readonly number[], most: number): number[] {
  const times = range(most + 1).map(() => 2 / (most + 1));
  for (const count of counts) times[count]++;
  return times.map((each) => each / (counts.length + 2));
}

function chancesOfTotal(trials: readonly Trial[]): number[] {
  return trials.reduce(
    (before, { chances }) => {
      const after = new Array<number>(before.length + chances.length - 1).fill(0);
      before.forEach((soFar, total) =>
        chances.forEach((chance, count) => (after[total + count] += soFar * chance)),
      );
      return after;
    },
    [1],
  );
}

/** A player is tried for 19 habits, so one who has none is given one less than 4 times in 100. */
const MOST_FLUKE = 0.002;
/** Many games can prove a leaning too slight to be of use. A habit goes this far from chance towards always. */
const LEAST_STRENGTH = 0.25;

/** `fluke` is how often chance would show as much. */
export type Proof<Name extends string> = Finding<Name> & { fluke: number };

export function prove<Name extends string>(name: Name, trials: readonly Trial[]): Proof<Name> | null {
  const count = sum(trials.map((trial) => trial.count));
  const of = sum(trials.map(({ chances }) => chances.length - 1));
  const byChance = sum(trials.map(({ chances }) => sum(chances.map((chance, each) => chance * each))));
  if (count - byChance < LEAST_STRENGTH * (of - byChance)) return null;
  const fluke = sum(chancesOfTotal(trials).slice(count));
  return fluke <= MOST_FLUKE ? { name, count, of, byChance, fluke } : null;
}
