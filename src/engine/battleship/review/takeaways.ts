// The little that a player should take away from a review: what went well, and what to mend first.
// Like the report card, it only sorts shots that are judged already.
import { firstOfEach, sum } from '@/lib/lists';
import {
  isMistake,
  type Read,
  type Reason,
  type ReasonCode,
  type ShotReview,
} from '@/rules/battleship/review';
import type { Rules, Shot } from '@/rules/battleship/types';

export type Praise =
  /** Several shots were good because they used this habit of the hider's. */
  | ({ code: 'read' } & Read)
  /** No shot was a mistake. Or nearly none was while a ship lay hit and afloat, or while none did. */
  | { code: 'flawless' | 'chase' | 'search' }
  /** So many shots in a row were no mistake. */
  | { code: 'run'; length: number }
  /** The shot at this cell was no mistake. */
  | { code: 'shot'; cell: string };

/** Why a well-chosen shot stands out, from most to least. */
const MERITS = ['read', 'found', 'sank', 'chased', 'searched'] as const;

export interface Takeaways {
  /** `null` where no shot was a good one. */
  praise: Praise | null;
  /** The worst mistake of the kind that cost most in all, or `null` where none makes a good tip. */
  fault: Reason | null;
  /** A few of the best shots, each for a different merit. `index` is its place among the side's shots. */
  bestShots: { index: number; merit: (typeof MERITS)[number] }[];
}

type Played = ShotReview & Pick<Shot, 'outcome'> & { index: number; isChase: boolean };

const BEST_SHOTS = 3;
/** Fewer shots than this show no skill, in a run or in a part of the game. */
const FEWEST_TO_PRAISE = 4;
/** One shot that suits a habit may be chance, and so may a few among many mistakes. */
const FEWEST_READS = 2;
const MOST_MISTAKES_A_READ = 4;
const SHARE_TO_PRAISE = 0.8;
/** These name nothing that a player could do differently. */
const VAGUE_REASONS: ReasonCode[] = ['less-likely', 'slower'];

const FOR_OPEN_WATER: ReasonCode[] = ['edge', 'cramped', 'less-likely', 'slower'];

const isGood = ({ grade }: ShotReview): boolean => !isMistake(grade);

/** A shot is part of a chase if a ship lay hit and afloat when its move began. */
function withChases({ ships }: Rules, shots: readonly Shot[], reviews: readonly ShotReview[]): Played[] {
  let openHits = 0;
  let isChase = false;
  return shots.map(({ turn, outcome, ship }, index) => {
    if (turn !== shots[index - 1]?.turn) isChase = openHits > 0;
    if (outcome !== 'miss') openHits += outcome === 'sunk' ? 1 - ships[ship!].size : 1;
    return { ...reviews[index], index, outcome, isChase };
  });
}

function faultOf(shots: Played[]): Reason | null {
  const lostTo = ({ code }: Reason): number =>
    sum(shots.map(({ reason, cost }) => (reason?.code === code ? cost : 0)));
  // Whoever did well to search the edges must not be sent back to open water in the same breath.
  const habit = bestRead(shots)?.habit;
  const against = habit === 'edges' || habit === 'outward' ? FOR_OPEN_WATER : [];
  const reasons = [...shots]
    .sort((a, b) => b.cost - a.cost)
    .flatMap(({ reason }) => (reason && !against.includes(reason.code) ? reason : []));
  const kinds = firstOfEach(reasons, ({ code }) => code).sort((a, b) => lostTo(b) - lostTo(a));
  return kinds.find(({ code }) => !VAGUE_REASONS.includes(code)) ?? kinds.at(0) ?? null;
}

/** The habit that was used most, if it was used more often than it was ignored. */
function bestRead(shots: Played[]): Read | undefined {
  const reads = shots.flatMap(({ read }) => read ?? []);
  const timesUsed = ({ habit }: Read): number => reads.filter((read) => read.habit === habit).length;
  const [best] = firstOfEach(reads, ({ habit }) => habit).sort((a, b) => timesUsed(b) - timesUsed(a));
  const mistakes = shots.length - shots.filter(isGood).length;
  if (!best || timesUsed(best) < Math.max(FEWEST_READS, mistakes / MOST_MISTAKES_A_READ)) return undefined;
  const ignored = shots.filter(({ reason }) => reason?.code === 'habit' && reason.habit === best.habit);
  return timesUsed(best) > ignored.length ? best : undefined;
}

function longestRun(shots: Played[]): number {
  let run = 0;
  return shots.reduce((longest, shot) => Math.max(longest, (run = isGood(shot) ? run + 1 : 0)), 0);
}

function praiseOf(shots: Played[], fault: Reason | null): Praise | null {
  // The praise and the tip must never be about the same thing.
  const read = bestRead(shots);
  if (read && !(fault?.code === 'habit' && fault.habit === read.habit)) return { code: 'read', ...read };
  if (shots.length >= FEWEST_TO_PRAISE && !fault) return { code: 'flawless' };
  for (const code of ['search', 'chase'] as const) {
    const part = shots.filter(({ isChase }) => isChase === (code === 'chase'));
    const wentWell = part.filter(isGood).length >= Math.max(FEWEST_TO_PRAISE, SHARE_TO_PRAISE * part.length);
    if (wentWell && !part.some(({ reason }) => reason?.code === fault?.code)) return { code };
  }
  const length = longestRun(shots);
  if (length >= FEWEST_TO_PRAISE) return { code: 'run', length };
  const [best] = shots.filter(isGood).sort((a, b) => a.cost - b.cost);
  return best ? { code: 'shot', cell: best.cell } : null;
}

function meritOf({ outcome, isChase, read }: Played): (typeof MERITS)[number] {
  if (read) return 'read';
  if (outcome === 'sunk') return 'sank';
  if (isChase) return 'chased';
  return outcome === 'hit' ? 'found' : 'searched';
}

function bestShotsOf(shots: Played[]): Takeaways['bestShots'] {
  const ranked = shots
    // A certain hit took no judgement, and a spare gun had no choice.
    .filter((shot) => isGood(shot) && shot.chance > 0 && shot.chance < 1)
    .sort((a, b) => a.cost - b.cost)
    .map((shot) => ({ index: shot.index, merit: meritOf(shot) }))
    .sort((a, b) => MERITS.indexOf(a.merit) - MERITS.indexOf(b.merit));
  return firstOfEach(ranked, ({ merit }) => merit).slice(0, BEST_SHOTS);
}

/** `shots` are one side's, and `reviews` the verdicts on all of them. */
export function takeawaysOf(rules: Rules, shots: readonly Shot[], reviews: readonly ShotReview[]): Takeaways {
  const played = withChases(rules, shots, reviews);
  const fault = faultOf(played);
  return { praise: praiseOf(played, fault), fault, bestShots: bestShotsOf(played) };
}
