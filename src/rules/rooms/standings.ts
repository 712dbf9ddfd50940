import { countUpTo, sum } from '@/lib/lists';
import { placesOf } from './order';
import { isKnockout, type Contest, type History, type Outcome } from './types';

export interface Standing {
  points: number;
  tieBreak: number;
  rank: number;
}

/** A duel's winner gets one. So does whoever finishes a race, with one more for each entrant whom they beat. */
export function pointsIn(kind: Contest['kind'], round: readonly Outcome[]): (own: Outcome) => number {
  const scores = round.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  return ({ status, score }) => {
    if (status !== 'won') return 0;
    return kind === 'race' ? 1 + round.length - countUpTo(scores, score!) : 1;
  };
}

/** A knockout's losers. */
export const losersIn = (history: History): Set<number> =>
  new Set(history.flat().flatMap(({ id, status }) => (status === 'lost' ? [id] : [])));

/** The standing of each listed player. `left` is those of them who play no more. */
export function standingsOf(
  contest: Contest,
  listed: readonly number[],
  left: ReadonlySet<number>,
  history: History,
): Map<number, Standing> {
  const points = new Map<number, number>();
  const wins = new Map<number, Outcome[]>(listed.map((id) => [id, []]));
  const lastRound = new Map<number, number>();
  history.forEach((round, index) => {
    const pointsOf = pointsIn(contest.kind, round);
    for (const outcome of round) {
      const { id } = outcome;
      points.set(id, (points.get(id) ?? 0) + pointsOf(outcome));
      if (outcome.status === 'won') wins.get(id)?.push(outcome);
      lastRound.set(id, index + 1);
    }
  });

  function tieBreakOf(won: Outcome[]): number {
    if (contest.kind === 'tournament') return sum(won.map(({ enemy }) => points.get(enemy!) ?? 0));
    const fullTime = contest.seconds * 1000;
    const taken = sum(won.map(({ milliseconds }) => Math.min(milliseconds, fullTime)));
    return taken + fullTime * (history.length - won.length);
  }

  const losers = isKnockout(contest) ? losersIn(history) : null;
  const reachOf = (id: number): number =>
    losers && (losers.has(id) || left.has(id)) ? (lastRound.get(id) ?? 0) : history.length + 1;

  const rows = listed.map((id) => ({
    id,
    reach: reachOf(id),
    points: points.get(id) ?? 0,
    tieBreak: tieBreakOf(wins.get(id)!),
  }));
  const better = contest.kind === 'race' ? -1 : 1;
  const ranks = placesOf(
    rows,
    (a, b) => b.reach - a.reach || b.points - a.points || better * (b.tieBreak - a.tieBreak),
  );
  return new Map(
    rows.map((row) => [row.id, { points: row.points, tieBreak: row.tieBreak, rank: ranks.get(row)! }]),
  );
}
