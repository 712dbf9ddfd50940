// The chance of winning a duel, as a race: each side's turns still needed are taken as normal and independent.
// Their true spread is lopsided, but the difference of two is nearly even.
import { normalBelow } from '@/lib/lists';
import type { Forecast } from '@/rules/battleship/review';
import type { Rules } from '@/rules/battleship/types';

export interface Racer extends Forecast {
  hitsLeft: number;
  /** Its own ships afloat. */
  ships: number;
}

function turnsOf(
  { salvo, shootAgain }: Rules,
  { remaining, spread, hitsLeft, ships }: Racer,
): Forecast & { least: number } {
  if (shootAgain) return { remaining: remaining - hitsLeft, spread, least: 0 };
  if (!salvo) return { remaining, spread, least: hitsLeft };
  // A side that is about to lose is down to one gun, so on the way it has the mean of that and its guns now.
  const guns = (ships + 1) / 2;
  return { remaining: remaining / guns, spread: spread / guns, least: hitsLeft / ships };
}

/** For the side whose turn it is, if both play like the Admiral from here. */
export function moverWinChance(rules: Rules, mover: Racer, other: Racer): number {
  if (other.hitsLeft === 0) return 0;
  if (mover.hitsLeft === 0) return 1;
  const [own, theirs] = [turnsOf(rules, mover), turnsOf(rules, other)];
  if (rules.salvo) {
    if (mover.spread === 0 && mover.remaining <= mover.ships) return 1;
  } else {
    if (own.spread === 0 && own.remaining <= theirs.least) return 1;
    if (theirs.spread === 0 && theirs.remaining < own.least) return 0;
  }
  // The mover wins a tie, which is worth half of its next turn.
  const headStart = rules.salvo ? mover.ships / (mover.ships + 1) : 0.5;
  const lead = theirs.remaining - own.remaining + headStart;
  return normalBelow(lead / Math.max(Math.hypot(own.spread, theirs.spread), Number.EPSILON));
}
