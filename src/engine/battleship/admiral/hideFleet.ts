// The Admiral's placement. A game lasts until the last ship is found, and that is mostly a short one, so the short
// ships go where this hunter looks late. The long ones lie as anybody's might, which leaves little to learn from.
import { drawFleet } from '@/engine/battleship/belief/drawFleet';
import { emptyFleetOf, likeTheCrowd, weighedFleetOf, type Weigh } from '@/engine/battleship/belief/habits';
import { imagesOf, usualLateness } from '@/engine/battleship/belief/learnedHabits';
import { lengthOf } from '@/engine/battleship/evidence/box';
import { meanOf, sum } from '@/lib/lists';
import type { Random } from '@/lib/random';
import type { Result } from '@/lib/result';
import { hasRoomForHabits, type PlaceHabit } from '@/rules/battleship/habits';
import { randomLayout } from '@/rules/battleship/randomLayout';
import type { Layout, PastGame, Rules } from '@/rules/battleship/types';

/** Against a stranger, it hides this many times as far out as people do. */
const OUTWARD = 1.6;
/** For the shortest ships, and for those a cell longer. At 50, a place found 2 shots in 100 later is about 3 times likelier. */
const BOLDNESS = [50, 15];
/** A few hunts say more about a kind of place, such as a corner, than about one place. */
const SHARE_OF_MIRROR_IMAGES = 0.7;
const GAMES_RECALLED = 10;

const shortestOf = ({ ships }: Rules): number => Math.min(...ships.map(({ size }) => size));

/** `daring` runs from 0, for no notice of the hunts, to 1. */
function lateWeights(rules: Rules, past: readonly PastGame[], daring: number): Weigh {
  if (past.length === 0) return likeTheCrowd(rules, OUTWARD);
  const [usually, lateness] = [likeTheCrowd(rules), usualLateness(rules, past)];
  const shortest = shortestOf(rules);
  return (box) => {
    const boldness = BOLDNESS[lengthOf(box) - shortest];
    if (!boldness) return usually(box);
    const ofItsKind = meanOf(imagesOf(rules, box).map(lateness)).mean;
    const late = SHARE_OF_MIRROR_IMAGES * ofItsKind + (1 - SHARE_OF_MIRROR_IMAGES) * lateness(box);
    return usually(box) * Math.exp(daring * boldness * late);
  };
}

/** Whether the boldest hiding would have kept the shortest ship from this game's hunt for longer than chance. */
function wouldHavePaid(rules: Rules, earlier: readonly PastGame[], game: PastGame): boolean {
  const { boxes } = emptyFleetOf(rules).find(({ length }) => length === shortestOf(rules))!;
  const weights = boxes.map(lateWeights(rules, earlier, 1));
  const times = boxes.map(usualLateness(rules, [game]));
  return sum(times.map((time, box) => time * weights[box])) / sum(weights) > meanOf(times).mean;
}

/**
 * A hunter who learns would look in the late places first, so the Admiral dares only as far as that has kept
 * paying. Its way of hiding is no secret: the coach takes these same weights as its belief.
 */
export function hidingWeights(rules: Rules, past: readonly PastGame[]): { name: PlaceHabit; weigh: Weigh } {
  const hunted = past.filter(({ hunt }) => hunt.length > 0).slice(-GAMES_RECALLED);
  const paid = hunted.filter((game, index) => wouldHavePaid(rules, hunted.slice(0, index), game));
  const daring = (paid.length / hunted.length) ** 2;
  return { name: daring > 0 ? 'late' : 'outward', weigh: lateWeights(rules, hunted, daring) };
}

/** `past` is the finished games in which the same hunter searched for this hider's fleets. */
export function hideFleet(rules: Rules, random: Random, past: readonly PastGame[]): Result<Layout> {
  if (!hasRoomForHabits(rules)) return randomLayout(rules, random);
  return drawFleet(rules, weighedFleetOf(rules, hidingWeights(rules, past).weigh), random);
}
