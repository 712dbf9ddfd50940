// Adds a side's reviewed shots up into its report card. It only does sums, so the page imports it without the
// rest of the engine.
import { fitFor, MEANS } from '@/engine/battleship/prices/weights';
import { normalBelow, sum } from '@/lib/lists';
import type { IndexedGame } from '@/rules/battleship/gameIndex';
import { enemyOf, LEVELS, type Level } from '@/rules/battleship/players';
import {
  isMistake,
  type Grade,
  type LedgerTerms,
  type ReportCard,
  type ShotReview,
  type ShotsAhead,
  type SideReview,
} from '@/rules/battleship/review';
import { livesOf, shipsAfloat, shotsBy, winnerOf } from '@/rules/battleship/standing';
import type { Rules, Seat } from '@/rules/battleship/types';

const MOMENTS = 3;
/** Less of a game than this says little about a level. */
const LEAST_PROGRESS = 0.3;

/** Each level's mean shots lost in a whole game, or `null` under rules that the prices were not fitted to. */
export function shotsLostByLevel(rules: Rules): Record<Level, number> | null {
  const { column, rough } = fitFor(rules);
  return rough ? null : { cadet: MEANS.cadetCost[column], captain: MEANS.captainCost[column], admiral: 0 };
}

/** The level whose mean is nearest to so many shots lost in a game. */
export function nearestLevel(levels: Record<Level, number>, shotsLost: number): Level {
  const gapTo = (level: Level): number => Math.abs(levels[level] - shotsLost);
  return LEVELS.reduce((a, b) => (gapTo(b) < gapTo(a) ? b : a));
}

const forecastAfter = ({ shots, end }: SideReview, fired: number): ShotsAhead => shots[fired] ?? end;

function ledgerOf(side: SideReview): LedgerTerms {
  const expected = forecastAfter(side, 0).remaining;
  const cost = sum(side.shots.map((shot) => shot.cost));
  const left = side.end.remaining;
  return { expected, cost, luck: expected + cost - side.shots.length - left, left };
}

function shotLike(rules: Rules, { expected, cost, left }: LedgerTerms): ReportCard['shotLike'] {
  const levels = shotsLostByLevel(rules);
  const progress = 1 - left / expected;
  if (!levels || progress < LEAST_PROGRESS) return null;
  const shotsLost = cost / progress;
  return { level: nearestLevel(levels, shotsLost), shotsLost, levels };
}

function graphOf(
  game: IndexedGame,
  seat: Seat,
  own: SideReview,
  enemy: SideReview | null,
): ReportCard['graph'] {
  const { rules, shots, firstSeat } = game;

  /** Between two moves, after so many shots by either side. */
  function valueAt(step: number): number {
    if (!enemy) return shotsBy(game, seat, step) + forecastAfter(own, shotsBy(game, seat, step)).remaining;
    const racer = (side: Seat): Racer => ({
      ...forecastAfter(side === seat ? own : enemy, shotsBy(game, side, step)),
      hitsLeft: livesOf(game, enemyOf(side), step),
      ships: shipsAfloat(game, side, step),
    });
    const last = shots[step - 1];
    const mover = !last
      ? firstSeat
      : rules.shootAgain && last.outcome !== 'miss'
        ? last.seat
        : enemyOf(last.seat);
    const chance = moverWinChance(rules, racer(mover), racer(enemyOf(mover)));
    return mover === seat ? chance : 1 - chance;
  }

  const values: number[] = [];
  const afterShot: number[] = [];
  for (let start = 0, end = 0; start < shots.length; start = end) {
    while (shots[end]?.turn === shots[start].turn) end++;
    if (shots[start].seat !== seat) continue;
    values.push(...Array(end - start).fill(valueAt(start)));
    afterShot.push(...Array(end - start).fill(valueAt(end)));
  }
  const winner = winnerOf(game);
  values.push(enemy && winner !== null ? Number(winner === seat) : valueAt(shots.length));
  return { kind: enemy ? 'win-chance' : 'score', values, afterShot };
}

/** `enemy` is the other side's review in a duel, and `null` in solo. */
export function reportCardOf(
  game: IndexedGame,
  seat: Seat,
  own: SideReview,
  enemy: SideReview | null,
): ReportCard {
  const ledger = ledgerOf(own);
  const graph = graphOf(game, seat, own, enemy);
  const winner = winnerOf(game);
  return {
    against: own.end.against,
    fleetsSeen: own.end.fleetsSeen,
    shots: own.shots.length,
    won: winner === null ? null : winner === seat,
    ledger,
    rough: fitFor(game.rules).rough,
    shotLike: shotLike(game.rules, ledger),
    moments: own.shots
      .map((shot, index) => ({ index, shot, before: graph.values[index], after: graph.afterShot[index] }))
      .filter(({ shot }) => isMistake(shot.grade))
      .sort((a, b) => b.shot.cost - a.shot.cost)
      .slice(0, MOMENTS),
    graph,
  };
}

// The chance of winning a duel, as a race: each side's turns still needed are taken as normal and independent.
// Their true spread is lopsided, but the difference of two is nearly even.

interface Racer extends ShotsAhead {
  hitsLeft: number;
  /** Its own ships afloat. */
  ships: number;
}

function turnsOf(
  { salvo, shootAgain }: Rules,
  { remaining, spread, hitsLeft, ships }: Racer,
): ShotsAhead & { least: number } {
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

interface ShotsSummary {
  /** From 0 to 1, or `null` before the first shot. */
  accuracy: number | null;
  /** Hits, minus the sum of the shots' chances. */
  luck: number;
  grades: Record<Grade, number>;
  exact: boolean;
}

export function summariseShots(reviews: readonly ShotReview[]): ShotsSummary {
  const grades = { best: 0, good: 0, weak: 0, poor: 0, wasted: 0 };
  for (const { grade } of reviews) grades[grade]++;
  return {
    accuracy: reviews.length > 0 ? sum(reviews.map(({ accuracy }) => accuracy)) / reviews.length : null,
    luck: sum(reviews.map(({ hit, chance }) => Number(hit) - chance)),
    grades,
    exact: reviews.every(({ exact }) => exact),
  };
}
