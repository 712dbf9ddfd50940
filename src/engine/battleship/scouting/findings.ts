// What a player's finished games show of how they hide and how they open.
import { boxesOf, boxFrom, cellsOf, type Box } from '@/engine/battleship/evidence/box';
import { cellCount, cellNamed, neighbours, type Cell } from '@/lib/coordinates';
import { firstOfEach, keeping, range } from '@/lib/lists';
import { ok, type Result } from '@/lib/result';
import { rulesKey } from '@/rules/battleship/fleetRules';
import type { PastGame, Rules } from '@/rules/battleship/types';
import { prove, sampleFleets, sharesOfCounts, type Proof, type Trial } from './chance';
import {
  countOf,
  depthOf,
  isCopy,
  PLACES,
  TRAITS,
  type Finding,
  type HidingHabit,
  type TraitName,
} from './traits';

type OpeningName = keyof typeof PLACES | 'middle' | 'again';
export type OpeningHabit = Finding<OpeningName>;

export interface Scouting {
  /** By cell, in how many games it held a ship, and in how many it was among the first shots. */
  maps: Record<'ships' | 'shots', number[]>;
  /** The surest come first. */
  hiding: HidingHabit[];
  opening: OpeningHabit[];
}

/** Ships along an edge touch it too, so only the surer of the two is told. */
function surestFirst<Name extends string>(proofs: (Proof<Name> | null)[]): Finding<Name>[] {
  const found = proofs.filter((proof) => proof !== null).sort((a, b) => a.fluke - b.fluke);
  return firstOfEach(found, ({ name }) => (name === 'outward' ? 'edges' : name)).map(
    ({ fluke, ...finding }) => finding,
  );
}

/** For each fleet but the first, the ships that lie where an earlier fleet had one. */
function trialsOfOldPlaces(fleets: readonly Box[][], samples: readonly Box[][]): Trial[] {
  const firstUses = new Map(
    fleets.flatMap((fleet, game) => fleet.map((box) => [box, game] as const)).reverse(),
  );
  const usesIn = (fleet: Box[]): number[] => fleet.map((box) => firstUses.get(box) ?? fleets.length);
  const sampled = samples.map(usesIn);
  return fleets.slice(1).map((fleet, last) => {
    const oldAmong = (uses: number[]): number => uses.reduce((old, use) => (use <= last ? old + 1 : old), 0);
    return { count: oldAmong(usesIn(fleet)), chances: sharesOfCounts(sampled.map(oldAmong), fleet.length) };
  });
}

/** For the rules last asked about: random fleets, and the chances of each trait's counts among them. */
const keptSamples = keeping<{ samples: Result<Box[][]>; chances: Partial<Record<TraitName, number[]>> }>(1);

export function hidingHabitsOf(rules: Rules, past: readonly PastGame[]): Result<HidingHabit[]> {
  if (past.length === 0) return ok([]);
  const { samples, chances } = keptSamples(rulesKey(rules), () => ({
    samples: sampleFleets(rules),
    chances: {},
  }));
  if (!samples.ok) return samples;

  const fleets = past.map(({ fleet }) => boxesOf(rules, fleet));
  // One fleet that is used five times is no more proof of a liking for the left than it was the first time.
  const fresh = fleets.filter((fleet, game) => !isCopy(fleet, fleets.slice(0, game), fleet.length));
  const proofs = (Object.keys(TRAITS) as TraitName[]).map((name) => {
    const casesIn = (fleet: Box[]): boolean[] => TRAITS[name](fleet, rules);
    const trialOf = (fleet: Box[]): Trial => ({
      count: countOf(casesIn(fleet)),
      chances: (chances[name] ??= sharesOfCounts(
        samples.value.map(casesIn).map(countOf),
        casesIn(fleet).length,
      )),
    });
    return prove(name, fresh.map(trialOf)) && prove(name, fleets.map(trialOf));
  });
  const again = prove('again', trialsOfOldPlaces(fleets, samples.value));
  return ok(surestFirst<HidingHabit['name']>([again, ...proofs]));
}

const OPENING_SHOTS = 10;

interface Search {
  cell: Cell;
  /** The cells that could have been chosen. */
  open: Cell[];
}

/** The first shots that looked for a ship. Those that finish one off go where it lies, and show no habit. */
function openingOf(rules: Rules, { fleet, hunt }: PastGame): Search[] {
  const ships = boxesOf(rules, fleet).map((box) => cellsOf(rules, box));
  const open = new Set(range(cellCount(rules)));
  const wounded = new Set<Cell[]>();
  const searches: Search[] = [];
  for (const cell of hunt.map((name) => cellNamed(rules, name))) {
    if (searches.length === OPENING_SHOTS) break;
    if (wounded.size === 0) searches.push({ cell, open: [...open] });
    open.delete(cell);
    const ship = ships.find((cells) => cells.includes(cell));
    if (ship?.some((part) => open.has(part))) wounded.add(ship);
    else if (ship) {
      wounded.delete(ship);
      if (!rules.touching)
        for (const near of ship.flatMap((part) => neighbours(rules, part))) open.delete(near);
    }
  }
  return searches;
}

function openingHabitsOf(rules: Rules, openings: Search[][]): OpeningHabit[] {
  const middleDepth = Math.max(1, Math.min(rules.width, rules.height) / 5);
  const boxes = range(cellCount(rules)).map((cell) => boxFrom(rules, cell, 1, 'h'));
  const trialsIn = (searches: Search[], suits: (cell: Cell) => boolean): Trial[] =>
    searches.map(({ cell, open }) => {
      const chance = open.filter(suits).length / open.length;
      return { count: Number(suits(cell)), chances: [1 - chance, chance] };
    });
  const places = { ...PLACES, middle: (box: Box) => depthOf(box, rules) >= middleDepth };
  const proofs = (Object.keys(places) as (keyof typeof places)[]).map((name) => {
    const suiting = boxes.map((box) => places[name](box, rules));
    return prove(
      name,
      trialsIn(openings.flat(), (cell) => suiting[cell]),
    );
  });
  const repeats = openings.slice(1).flatMap((searches, last) => {
    const before = new Set(openings[last].map(({ cell }) => cell));
    return trialsIn(searches, (cell) => before.has(cell));
  });
  return surestFirst<OpeningName>([prove('again', repeats), ...proofs]);
}

function timesOfEach(rules: Rules, cells: Cell[]): number[] {
  const times = new Array<number>(cellCount(rules)).fill(0);
  for (const cell of cells) times[cell]++;
  return times;
}

/** From the games in which a player `hid` the fleet, and those in which they `hunted` it, oldest first. */
export function scout(rules: Rules, hid: readonly PastGame[], hunted: readonly PastGame[]): Result<Scouting> {
  const hiding = hidingHabitsOf(rules, hid);
  if (!hiding.ok) return hiding;
  const openings = hunted.map((game) => openingOf(rules, game));
  const ships = hid.flatMap(({ fleet }) => boxesOf(rules, fleet)).flatMap((box) => cellsOf(rules, box));
  const shots = openings.flat().map(({ cell }) => cell);
  return ok({
    maps: { ships: timesOfEach(rules, ships), shots: timesOfEach(rules, shots) },
    hiding: hiding.value,
    opening: openingHabitsOf(rules, openings),
  });
}
