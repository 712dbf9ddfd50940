// Credits a shot that a habit made good, and blames one that ignored a habit. Each is set against its cost for a
// random fleet. A habit is named only where the belief holds it and the board shows it.
import { beliefOf } from '@/engine/battleship/belief/belief';
import { boxesOf, cellsOf } from '@/engine/battleship/evidence/box';
import { isWreck, type Evidence } from '@/engine/battleship/evidence/evidence';
import { analyse, type PositionAnalysis } from '@/engine/battleship/odds';
import { Prices } from '@/engine/battleship/prices/prices';
import { cellNamed, columnOf, marginsOf, neighbours, rowOf, type Cell } from '@/lib/coordinates';
import { sum } from '@/lib/lists';
import { HABIT_NAMES, type HabitName } from '@/rules/battleship/habits';
import type { Judgement, Read, ReasonCode } from '@/rules/battleship/review';
import type { Hider, Position } from '@/rules/battleship/types';

/** A hider has a habit at this share of the belief, once the odds on it are so many times those for a stranger. */
const HELD = { share: 0.7, odds: 6 };
/** A habit must raise a chance this many times to matter, and a good read must save this much of a shot. */
const MATTERS = { lift: 1.25, cost: 0.05 };
const VAGUE: readonly ReasonCode[] = ['cramped', 'less-likely', 'slower'];

type Shares = readonly { place: HabitName | null; spacing: HabitName | null; share: number }[];

/** A fleet along the edges lies near them too. */
const hasHabit = (habit: HabitName, { place, spacing }: Shares[number]): boolean =>
  habit === place || habit === spacing || (habit === 'outward' && place === 'edges');

function shareOf(habit: HabitName, ways: Shares): number {
  const own = ways.filter((way) => hasHabit(habit, way));
  return sum(own.map(({ share }) => share)) / sum(ways.map(({ share }) => share));
}

/** The plainest comes first. */
function habitsHeld({ rules, hider }: Position, now: Shares): Read[] {
  const sharesFor = (whom?: Hider): Shares =>
    beliefOf(rules, whom)?.map(({ places, spacing, share }) => ({ place: places.name, spacing, share })) ??
    [];
  const atStart = sharesFor(hider);
  if (atStart.length === 0) return [];
  if (hider?.kind === 'admiral') {
    return HABIT_NAMES.filter((habit) => shareOf(habit, now) > 0.5).map((habit) => ({
      habit,
      source: 'admiral',
    }));
  }
  const ofStranger = sharesFor({ kind: 'person', past: [] });
  const reads = HABIT_NAMES.flatMap((habit): Read | [] => {
    const usual = shareOf(habit, ofStranger);
    const isShown = (share: number): boolean =>
      share >= HELD.share && share * (1 - usual) >= HELD.odds * usual * (1 - share);
    if (shareOf(habit, now) > 0.5 && isShown(shareOf(habit, atStart))) return { habit, source: 'past' };
    return isShown(shareOf(habit, now)) ? { habit, source: 'game' } : [];
  });
  return shareOf('outward', now) > 0.5 ? [...reads, { habit: 'outward', source: 'people' }] : reads;
}

/** How plainly a cell goes with a habit, from 0 for not at all. `null` where only the odds can show it. */
function fitWith(habit: HabitName, evidence: Evidence, { past }: Hider, cell: Cell): number | null {
  const { rules } = evidence;
  const margin = Math.min(...marginsOf(rules, cell));
  const [right, down] = [
    2 * columnOf(rules, cell) + 1 - rules.width,
    2 * rowOf(rules, cell) + 1 - rules.height,
  ];
  const wasUsed = (games: Hider['past']): boolean =>
    games.some(({ fleet }) => boxesOf(rules, fleet).some((box) => cellsOf(rules, box).includes(cell)));
  const touches = neighbours(rules, cell).some((other) => isWreck(evidence, other));
  const fits: Partial<Record<HabitName, number | boolean>> = {
    edges: margin === 0,
    outward: Math.max(0, 2 - margin),
    middle: margin > 0,
    top: Math.max(0, -down),
    bottom: Math.max(0, down),
    left: Math.max(0, -right),
    right: Math.max(0, right),
    again: habit === 'again' && wasUsed(past),
    elsewhere: habit === 'elsewhere' && !wasUsed(past.slice(-1)),
    apart: !touches,
    together: touches,
  };
  return habit in fits ? Number(fits[habit]) : null;
}

/** The verdicts on a move, with what the hider's habits add to them. */
export function withReads(position: Position, analysis: PositionAnalysis, shots: Judgement[]): Judgement[] {
  const { rules, hider } = position;
  const readings = analysis.belief?.readings ?? [];
  const held = habitsHeld(position, readings);
  if (!hider || readings.length === 0 || shots.every(({ chance }) => chance === 0 || chance === 1))
    return shots;
  const plain = new Prices(analyse({ ...position, hider: undefined })!);
  const move = shots.map(({ cell }) => cellNamed(rules, cell));
  const plainCosts = plain.compare(move).map((comparison) => plain.costOf(comparison));
  const liftAt = (cell: Cell): number => analysis.chances[cell] / plain.analysis.chances[cell];
  const fitAt = ({ habit }: Read, cell: Cell): number | null =>
    fitWith(habit, analysis.constraints.evidence, hider, cell);
  /** Whether the ways without the habit give under half of what the belief adds to a cell, or to its lead over another. */
  function explains({ habit }: Read, cell: Cell, other?: Cell): boolean {
    const leadIn = (chances: Float64Array): number =>
      chances[cell] - (other === undefined ? 0 : chances[other]);
    const gainIn = (chances: Float64Array): number => leadIn(chances) - leadIn(plain.analysis.chances);
    const rest = readings.filter((way) => !hasHabit(habit, way));
    return sum(rest.map(({ share, chances }) => share * gainIn(chances))) < gainIn(analysis.chances) / 2;
  }

  return shots.map((shot, index) => {
    const { cost, reason, better } = shot;
    const cell = move[index];
    if (!reason || !better) {
      const isRead = liftAt(cell) >= MATTERS.lift && plainCosts[index] - cost >= MATTERS.cost;
      const read = isRead && held.find((each) => fitAt(each, cell) !== 0 && explains(each, cell));
      return read ? { ...shot, read } : shot;
    }
    const star = cellNamed(rules, better.cell);
    const isToBlame = plainCosts[index] < cost / 2 || VAGUE.includes(reason.code);
    if (!isToBlame || better.chance <= shot.chance || !(liftAt(star) >= MATTERS.lift * liftAt(cell)))
      return shot;
    const ignored = held.find(
      (each) => (fitAt(each, star) ?? 1) > (fitAt(each, cell) ?? 0) && explains(each, star, cell),
    );
    if (ignored) return { ...shot, reason: { code: 'habit', ...ignored, marks: [], fits: [] } };
    // The belief is the cause, though no one habit is. Talk of room would be true and beside the point.
    return 'ways' in reason ? { ...shot, reason: { code: 'less-likely', marks: [], fits: [] } } : shot;
  });
}
