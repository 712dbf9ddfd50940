import { hideFleet } from '@/engine/battleship/admiral/hideFleet';
import { oddsOf } from '@/engine/battleship/odds';
import { sum } from '@/lib/lists';
import { createUnguessableRandom } from '@/lib/random';
import { ok, type Result } from '@/lib/result';
import { shipCells } from '@/rules/battleship/placement';
import { randomLayout } from '@/rules/battleship/randomLayout';
import type { Layout, PastGame, Rules } from '@/rules/battleship/types';
import { hidingHabitsOf } from './findings';
import { warningFor } from './traits';

/** With many more to choose from, the choice itself could be foreseen. */
const CHOICES = 4;
/** The Admiral's way of hiding may be the player's very habit, so after these the fleets are random. */
const CAREFUL_TRIES = 8;
const MOST_TRIES = 60;

/**
 * A fleet for a player, hidden as the Admiral would hide it from this hunter. Of a few that repeat none of the
 * player's habits, it is the one that the hunter least expects. `past` is the games in which they hunted the player.
 */
export function hideWell(rules: Rules, past: readonly PastGame[], seeds: readonly number[]): Result<Layout> {
  const unused = [...seeds];
  const random = createUnguessableRandom(() => unused.pop()!);
  const habits = hidingHabitsOf(rules, past);
  if (!habits.ok) return habits;
  const odds = oddsOf({ rules, reports: [], hider: { kind: 'person', past } });
  if (!odds.ok) return odds;

  const [fresh, stale]: Layout[][] = [[], []];
  for (let tries = 0; tries < MOST_TRIES && fresh.length < CHOICES; tries++) {
    const fleet = tries < CAREFUL_TRIES ? hideFleet(rules, random, past) : randomLayout(rules, random);
    if (!fleet.ok) return fleet;
    (warningFor(rules, past, habits.value, fleet.value) ? stale : fresh).push(fleet.value);
  }
  const expected = (fleet: Layout): number =>
    sum(
      fleet.flatMap((place, ship) => shipCells(rules, ship, place)).map((cell) => odds.value.chances[cell]),
    );
  // A tiny board may have no fleet that is new.
  return ok((fresh.length > 0 ? fresh : stale).sort((a, b) => expected(a) - expected(b))[0]);
}
