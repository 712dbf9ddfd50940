// Draws places for ships by their weights: one ship by itself, or a whole legal fleet.
import { boxesOf, clash, placementOf, weightOf, type Box } from '@/engine/battleship/evidence/box';
import type { ShipGroup } from '@/engine/battleship/evidence/constraints';
import { gapOf } from '@/engine/battleship/evidence/evidence';
import { countUpTo } from '@/lib/lists';
import type { Random } from '@/lib/random';
import { ok, type Result } from '@/lib/result';
import type { SpacingHabit } from '@/rules/battleship/habits';
import { randomLayout } from '@/rules/battleship/randomLayout';
import type { Layout, Rules } from '@/rules/battleship/types';

/** How many times likelier a layout is for each two of its ships that touch. */
export const touchFactorOf = (spacing: SpacingHabit | null): number =>
  spacing ? { apart: 0, together: 4 }[spacing] : 1;

export const touchesAmong = (box: Box, others: readonly Box[]): number =>
  others.reduce((touches, other) => touches + Number(clash(box, other, 1)), 0);

/** For each ship of the rules, a way to draw its place regardless of the others. */
export function placeDrawers(rules: Rules, groups: readonly ShipGroup[], random: Random): (() => Box)[] {
  const byLength = new Map(
    groups.map(({ length, boxes, weights }) => {
      let mass = 0;
      const upTo = boxes.map((box) => (mass += weightOf(weights, box)));
      return [length, (): Box => boxes[countUpTo(upTo, random() * mass)]];
    }),
  );
  return rules.ships.map(({ size }) => byLength.get(size)!);
}

const OFFERS_A_SHIP = 200;

/**
 * Starts from a random fleet, and offers each ship new places in turn, by the Metropolis rule. Drawing whole
 * fleets until one is legal would take for ever on a crowded board.
 */
export function drawFleet(
  rules: Rules,
  groups: readonly ShipGroup[],
  random: Random,
  touchFactor = 1,
): Result<Layout> {
  const start = randomLayout(rules, random);
  if (!start.ok) return start;
  const boxes = boxesOf(rules, start.value);
  const drawers = placeDrawers(rules, groups, random);
  for (let offer = 0; offer < OFFERS_A_SHIP * boxes.length; offer++) {
    const ship = offer % boxes.length;
    const box = drawers[ship]();
    const others = boxes.filter((_, other) => other !== ship);
    if (others.some((other) => clash(box, other, gapOf(rules)))) continue;
    const gain = touchFactor ** (touchesAmong(box, others) - touchesAmong(boxes[ship], others));
    if (random() < gain) boxes[ship] = box;
  }
  return ok(boxes.map((box) => placementOf(rules, box)));
}
