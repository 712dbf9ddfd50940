// The habits that a belief knows of, kept so firmly that a player can find them out in a game or two.
import { keeping } from '@/lib/lists';
import type { Random } from '@/lib/random';
import { ok, type Result } from '@/lib/result';
import { rulesKey } from '@/rules/battleship/fleetRules';
import { hasRoomForHabits, type HabitName, type PlaceHabit } from '@/rules/battleship/habits';
import { randomLayout } from '@/rules/battleship/randomLayout';
import type { Layout, PastGame, Rules } from '@/rules/battleship/types';
import { drawFleet, touchFactorOf } from './belief/drawFleet';
import { emptyFleetOf, weighedFleetOf, type Weigh } from './belief/habits';
import { habitsAfter } from './belief/learnedHabits';
import { spreadShips } from './evidence/boxMap';
import type { Lean } from './simpleLevels';

/** The power to which a habit's weights are raised. */
const FIRMNESS = 3;

/** A habit that needs an earlier game is no habit until there has been one. */
export function weightsOf(rules: Rules, habit: HabitName, past: readonly PastGame[]): Weigh {
  const known = habitsAfter(past).find(({ name }) => name === habit);
  return known?.weighing(rules, past) ?? (() => 1);
}

export function hideByHabit(
  rules: Rules,
  habit: HabitName,
  random: Random,
  past: readonly PastGame[],
): Result<Layout> {
  // Drawn a ship at a time, two ships could each keep the other from its old place.
  if (habit === 'again' && past.length > 0) return ok(past.at(-1)!.fleet);
  if (!hasRoomForHabits(rules)) return randomLayout(rules, random);
  const weigh = weightsOf(rules, habit, past);
  const touchFactor = touchFactorOf(habit === 'apart' || habit === 'together' ? habit : null);
  const ships = weighedFleetOf(rules, (box) => weigh(box) ** FIRMNESS);
  return drawFleet(rules, ships, random, touchFactor ** FIRMNESS);
}

/** Every shot of a game asks for the same one. */
const keptLean = keeping<Lean>(1);

/** Where a hider with this habit has more ships than a random fleet would. */
export function leanOf(rules: Rules, habit: PlaceHabit, past: readonly PastGame[]): Lean | undefined {
  if (!hasRoomForHabits(rules)) return undefined;
  return keptLean(JSON.stringify([rulesKey(rules), habit, past]), () => {
    const byChance = spreadShips(rules, emptyFleetOf(rules));
    const byHabit = spreadShips(rules, weighedFleetOf(rules, weightsOf(rules, habit, past)));
    const ratios = byHabit.map((ships, cell) => ships / byChance[cell]);
    const most = Math.max(...ratios);
    return ratios.map((ratio) => ratio / most);
  });
}
