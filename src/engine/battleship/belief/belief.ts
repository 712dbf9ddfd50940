// What a hunter believes of a hider as a game starts: a few habits, each with its share of the belief.
import { hidingWeights } from '@/engine/battleship/admiral/hideFleet';
import { boxesOf, clash, lengthOf, weightOf, type Box } from '@/engine/battleship/evidence/box';
import { massOf, type ShipGroup } from '@/engine/battleship/evidence/constraints';
import { gapOf } from '@/engine/battleship/evidence/evidence';
import { keeping, sum } from '@/lib/lists';
import { createRandom } from '@/lib/random';
import { rulesKey } from '@/rules/battleship/fleetRules';
import { hasRoomForHabits, type PlaceHabit, type SpacingHabit } from '@/rules/battleship/habits';
import { MAX_PAST_GAMES, type Hider, type PastGame, type Rules } from '@/rules/battleship/types';
import { placeDrawers, touchesAmong, touchFactorOf } from './drawFleet';
import { emptyFleetOf, FIXED, weighedFleetOf, type Habit, type Weigh } from './habits';
import { habitsAfter } from './learnedHabits';

/** One habit of place, on an empty board. */
export interface Places {
  name: PlaceHabit | null;
  /** A random fleet's have no weights. */
  groups: ShipGroup[];
  /** The chances that two ships, each placed by itself, break no rule, and that they then touch. */
  fit: number;
  touch: number;
}

/** One way in which the hider may hide. */
export interface Way {
  places: Places;
  spacing: SpacingHabit | null;
  share: number;
}

export type Belief = readonly Way[];

export const NO_HABIT: Belief = [
  { places: { name: null, groups: [], fit: 1, touch: 0 }, spacing: null, share: 1 },
];

const SPACINGS = [
  { spacing: null, part: 0.66 },
  { spacing: 'apart', part: 0.22 },
  { spacing: 'together', part: 0.12 },
] as const;

/**
 * The shares for the next game are made of those after the last one, the mean of those after each game, and the
 * first shares. So a hider who changes is followed, and one who goes back to an old habit is expected.
 */
const MEMORY = { last: 0.75, all: 0.19, first: 0.06 };

/** Each way is counted by itself before every shot, so only the likeliest are kept. */
const MOST_WAYS = 8;
const LEAST_SHARE = 0.01;

const PAIRS_TRIED = 2000;

export const pairsOf = (ships: number): number => (ships * (ships - 1)) / 2;

function placesOf(rules: Rules, name: PlaceHabit | null, weigh: Weigh): Places {
  const groups = name ? weighedFleetOf(rules, weigh) : emptyFleetOf(rules);
  const drawers = placeDrawers(rules, groups, createRandom(1));
  // One of each to start with keeps every chance above 0.
  const pairs = { tried: 2, fit: 2, touch: 1 };
  while (drawers.length > 1 && pairs.tried < PAIRS_TRIED) {
    const boxes = drawers.map((draw) => draw());
    for (let ship = 1; ship < boxes.length; ship++) {
      for (let other = 0; other < ship; other++, pairs.tried++) {
        if (clash(boxes[ship], boxes[other], gapOf(rules))) continue;
        pairs.fit++;
        if (clash(boxes[ship], boxes[other], 1)) pairs.touch++;
      }
    }
  }
  return { name, groups, fit: pairs.fit / pairs.tried, touch: pairs.touch / pairs.fit };
}

/** What spacing multiplies the weight of two ships by, on average. */
export const meanTouchFactorOf = ({ places: { touch }, spacing }: Way): number =>
  1 - touch + touch * touchFactorOf(spacing);

/** The logarithm of the weight of all layouts. It takes each pair of ships by itself, which only shifts the shares a little. */
export function logTotalOf(way: Way): number {
  const { groups, fit } = way.places;
  const ships = sum(groups.map(({ count }) => count));
  const alone = sum(groups.map((group) => group.count * Math.log(massOf(group))));
  return alone + pairsOf(ships) * Math.log(fit * meanTouchFactorOf(way));
}

const weightIn = ({ groups }: Places, box: Box): number =>
  weightOf(groups.find(({ length }) => length === lengthOf(box))?.weights, box);

/** The logarithm of the weight of some ships that are known to lie so. */
export const logWeightOf = ({ places, spacing }: Way, boxes: readonly Box[]): number =>
  sum(
    boxes.map((box, ship) =>
      Math.log(weightIn(places, box) * touchFactorOf(spacing) ** touchesAmong(box, boxes.slice(0, ship))),
    ),
  );

export function sharesFrom(logs: readonly number[]): number[] {
  const most = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - most));
  return weights.map((weight) => weight / sum(weights));
}

// Every shot of a game asks for the same belief, and a duel has two.
const keptPlaces = keeping<Places[]>(2);
const keptLearning = keeping<Learned>(4);
const keptBeliefs = keeping<Belief>(4);

/** Every way that these games allow, with the share that it has for a stranger. Those that learn come last. */
function waysAfter(rules: Rules, past: readonly PastGame[]): Way[] {
  const make = (habits: readonly Habit[]): Places[] =>
    habits.map(({ name, weighing }) => placesOf(rules, name, weighing(rules, past)));
  const fixed = keptPlaces(rulesKey(rules), () => make(FIXED));
  const habits = habitsAfter(past);
  const whole = sum(habits.map(({ share }) => share));
  return [...fixed, ...make(habits.slice(FIXED.length))].flatMap((places, habit) => {
    const share = habits[habit].share / whole;
    // The same places have the same spacing anyway.
    if (!rules.touching || places.name === 'again') return [{ places, spacing: null, share }];
    return SPACINGS.map(({ spacing, part }) => ({ places, spacing, share: share * part }));
  });
}

/** Every way, with its share for the next game, and the sum of its shares after each game so far. */
type Learned = (Way & { earned: number })[];

function learnFrom(rules: Rules, past: readonly PastGame[]): Learned {
  return keptLearning(JSON.stringify([rulesKey(rules), past]), () => {
    const ways = waysAfter(rules, past);
    if (past.length === 0) return ways.map((way) => ({ ...way, earned: 0 }));
    const before = learnFrom(rules, past.slice(0, -1));
    const boxes = boxesOf(rules, past[past.length - 1].fleet);
    const after = sharesFrom(
      before.map((way) => Math.log(way.share) + logWeightOf(way, boxes) - logTotalOf(way)),
    );
    // The first fleet says nothing for or against a habit that needs an earlier one.
    const tested = sum(before.map((_, index) => ways[index].share));
    return ways.map((way, index) => {
      const last = index < before.length ? after[index] * tested : way.share;
      const earned = (before[index]?.earned ?? 0) + last;
      return {
        ...way,
        earned,
        share: MEMORY.last * last + (MEMORY.all * earned) / past.length + MEMORY.first * way.share,
      };
    });
  });
}

function believeOfPerson(rules: Rules, past: readonly PastGame[]): Belief {
  // A random fleet can be any layout, so with it no shot can ever be thought impossible.
  const [random, ...others] = learnFrom(rules, past);
  const likeliest = others.filter(({ share }) => share >= LEAST_SHARE).sort((a, b) => b.share - a.share);
  return [random, ...likeliest.slice(0, MOST_WAYS - 1)];
}

/** `null` where every layout is taken as equally likely. */
export function beliefOf(rules: Rules, hider?: Hider): Belief | null {
  if (!hider || hider.kind === 'random' || !hasRoomForHabits(rules)) return null;
  const past = hider.past.slice(-MAX_PAST_GAMES);
  return keptBeliefs(JSON.stringify([rulesKey(rules), hider.kind, past]), () => {
    if (hider.kind === 'person') return believeOfPerson(rules, past);
    const { name, weigh } = hidingWeights(rules, past);
    return [{ places: placesOf(rules, name, weigh), spacing: null, share: 1 }];
  });
}
