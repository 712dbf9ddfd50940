// Adds a side's reviewed shots up into its report card. It only does sums, so the page imports it without the
// rest of the engine.
import { fitFor, MEANS } from '@/engine/battleship/prices/constants';
import { sum } from '@/lib/lists';
import type { IndexedGame } from '@/rules/battleship/gameIndex';
import { enemyOf, LEVELS, type Level } from '@/rules/battleship/players';
import {
  isMistake,
  type Forecast,
  type LedgerTerms,
  type ReportCard,
  type SideReview,
} from '@/rules/battleship/review';
import { livesOf, shipsAfloat, shotsBy, winnerOf } from '@/rules/battleship/standing';
import type { Rules, Seat } from '@/rules/battleship/types';
import { moverWinChance, type Racer } from './winChance';

const MOMENTS = 3;
/** Less of a game than this says little about a level. */
const LEAST_PROGRESS = 0.3;

/** Each level's mean shots lost in a whole game, or `null` under rules that the prices were not fitted to. */
export function shotsLostByLevel(rules: Rules): Record<Level, number> | null {
  const { column, rough } = fitFor(rules);
  return rough ? null : { cadet: MEANS.cadetCost[column], captain: MEANS.captainCost[column], admiral: 0 };
}

const forecastAfter = ({ shots, end }: SideReview, fired: number): Forecast => shots[fired] ?? end;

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
  const gapTo = (level: Level): number => Math.abs(levels[level] - shotsLost);
  return { level: LEVELS.reduce((a, b) => (gapTo(b) < gapTo(a) ? b : a)), shotsLost, levels };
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
