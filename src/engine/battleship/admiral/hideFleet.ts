// The Admiral's placement: the best hidden of a few random fleets. The best hidden of all would be
// predictable.
import { spreadEvenly } from '@/engine/battleship/evidence/boxMap';
import { constraintsOf } from '@/engine/battleship/evidence/constraints';
import { evidenceOf } from '@/engine/battleship/evidence/deduce';
import { cellCount } from '@/lib/coordinates';
import { sum } from '@/lib/lists';
import type { Random } from '@/lib/random';
import { ok, type Result } from '@/lib/result';
import { totalLives } from '@/rules/battleship/fleetRules';
import { shipCells } from '@/rules/battleship/placement';
import { randomLayout } from '@/rules/battleship/randomLayout';
import type { Layout, Rules } from '@/rules/battleship/types';

/** More draws would hug the edges, and a player could learn to look there. */
const DRAWS = 12;
/** A crowded board is slow to draw, and has nowhere to hide. */
const DRAWS_WHEN_CROWDED = 2;
const CROWDED = { ships: 10, density: 0.25 };

/** Of several random layouts, the one whose ships lie on the cells that a hunter tries last. */
export function hideFleet(rules: Rules, random: Random): Result<Layout> {
  const first = randomLayout(rules, random);
  if (!first.ok) return first;

  const { groups } = constraintsOf(evidenceOf({ rules, reports: [] }));
  const heat = spreadEvenly(
    rules,
    groups.map(({ boxes }) => boxes),
    groups.map(({ count }) => count),
  );
  const exposureOf = (layout: Layout): number =>
    sum(
      layout.map(
        (placement, ship) =>
          sum(shipCells(rules, ship, placement).map((cell) => heat[cell])) / rules.ships[ship].size,
      ),
    );

  const isCrowded =
    rules.ships.length > CROWDED.ships || totalLives(rules.ships) > CROWDED.density * cellCount(rules);
  let best = first.value;
  for (let draw = 1; draw < (isCrowded ? DRAWS_WHEN_CROWDED : DRAWS); draw++) {
    const other = randomLayout(rules, random);
    if (other.ok && exposureOf(other.value) < exposureOf(best)) best = other.value;
  }
  return ok(best);
}
