import { range, sum } from '@/lib/lists';
import { losersIn } from './standings';
import type { Format, History } from './types';

// Who meets whom next. It is worked out afresh for each round, since players come and go.

type Pair = [number, number];

interface Pairings {
  pairs: Pair[];
  byes: number[];
}

/** Which of the other players each has met. */
function metBy(players: readonly number[], history: History): Map<number, Set<number>> {
  const met = new Map(players.map((id) => [id, new Set<number>()]));
  for (const { id, enemy } of history.flat()) if (enemy !== null && met.has(enemy)) met.get(id)?.add(enemy);
  return met;
}

/** The circle method: one player stays put and the rest turn, so that over all turns everyone meets once. */
function circle(players: readonly number[], turn: number): Pair[] {
  const size = players.length - 1 + (players.length % 2);
  const at = (step: number): number => players[(turn + step + size) % size];
  const pairs = range((size - 1) / 2).map((step): Pair => [at(step + 1), at(-step - 1)]);
  return size < players.length ? [[at(0), players[size]], ...pairs] : pairs;
}

/** The turn with the most new meetings. Those whom it leaves idle then meet, if they have not. */
function roundRobin(players: readonly number[], history: History): Pair[] {
  const met = metBy(players, history);
  const isNew = ([one, other]: Pair): boolean => !met.get(one)!.has(other);
  const pairs = range(players.length)
    .map((turn) => circle(players, turn).filter(isNew))
    .reduce((best, next) => (next.length > best.length ? next : best), []);
  const busy = new Set(pairs.flat());
  for (const one of players) {
    const other = players.find((id) => !busy.has(one) && !busy.has(id) && id !== one && isNew([one, id]));
    if (other === undefined) continue;
    pairs.push([one, other]);
    busy.add(one).add(other);
  }
  return pairs;
}

/** In the order that they joined. With an odd number, the bye goes to the first who has had the fewest. */
function knockout(players: readonly number[], history: History): Pair[] {
  const byes = history.flat().filter(({ status }) => status === 'bye');
  const counts = players.map((player) => byes.filter(({ id }) => id === player).length);
  const resting = players.length % 2 === 1 ? counts.indexOf(Math.min(...counts)) : -1;
  const playing = players.filter((_, index) => index !== resting);
  return range(playing.length / 2).map((index) => [playing[2 * index], playing[2 * index + 1]]);
}

function stillIn(format: Format, players: readonly number[], history: History): readonly number[] {
  const losers = format === 'knockout' ? losersIn(history) : null;
  return players.filter((id) => !losers?.has(id));
}

export function pairingsOf(format: Format, players: readonly number[], history: History): Pairings {
  const entrants = stillIn(format, players, history);
  const pairs = (format === 'knockout' ? knockout : roundRobin)(entrants, history);
  const paired = new Set(pairs.flat());
  return { pairs, byes: entrants.filter((id) => !paired.has(id)) };
}

/** The rounds still to come: exact unless players have come or gone, and 0 only when no duel is left. */
export function roundsLeft(format: Format, players: readonly number[], history: History): number {
  const { length } = stillIn(format, players, history);
  if (length < 2) return 0;
  if (format === 'knockout') return Math.ceil(Math.log2(length));
  const unmet = [...metBy(players, history).values()].map(({ size }) => length - 1 - size);
  return Math.max(...unmet, Math.ceil(sum(unmet) / 2 / Math.floor(length / 2)));
}
