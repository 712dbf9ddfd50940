import { drawFleet } from '@/engine/battleship/belief/drawFleet';
import { emptyFleetOf, likeTheCrowd, usualLateness, type Weigh } from '@/engine/battleship/belief/habits';
import { weighed } from '@/engine/battleship/evidence/constraints';
import type { Random } from '@/lib/random';
import type { Result } from '@/lib/result';
import { hasRoomForHabits, type PlaceHabit } from '@/rules/battleship/habits';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { MAX_PAST_GAMES, type Layout, type PastGame, type Rules } from '@/rules/battleship/types';

export function hidingWeights(rules: Rules, past: readonly PastGame[]): { name: PlaceHabit; weigh: Weigh } {
  if (past.every(({ hunt }) => hunt.length === 0))
    return { name: 'outward', weigh: likeTheCrowd(rules, 1.6) };
  const lateness = usualLateness(rules, past);
  return { name: 'late', weigh: (box) => Math.exp(8 * lateness(box)) };
}

export function hideFleet(rules: Rules, random: Random, past: readonly PastGame[]): Result<Layout> {
  if (!hasRoomForHabits(rules)) return randomLayout(rules, random);
  const { weigh } = hidingWeights(rules, past.slice(-MAX_PAST_GAMES));
  return drawFleet(
    rules,
    emptyFleetOf(rules).map((ships) => weighed(rules, ships, weigh)),
    random,
  );
}
