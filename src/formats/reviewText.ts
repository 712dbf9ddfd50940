// A Battleship review in words, for the page and the command alike.
import { capitalised, counted, isolated, listed, percent } from '@/lib/words';
import type {
  FleetReview,
  Judgement,
  LedgerTerms,
  Moment,
  Reason,
  ReasonCode,
  ReportCard,
  Ways,
} from '@/rules/battleship/review';

/** Each kind of mistake as a heading, for statistics and practice. */
export const REASON_NAMES: Record<ReasonCode, string> = {
  'no-room': 'Firing where no ship fits',
  'would-touch': 'Firing where ships would touch',
  'ruled-out': 'Firing where no ship can be',
  'left-hit': 'Leaving a hit',
  'off-line': 'Leaving a line of hits',
  'wrong-end': 'The wrong end of a line',
  'wrong-side': 'The wrong side of a hit',
  edge: 'Edges and corners',
  'near-miss': 'Too near a miss',
  'near-wreck': 'Too near a sunk ship',
  'off-pattern': 'Off the pattern',
  'same-ships': 'A volley too close together',
  'less-likely': 'A less likely cell',
  slower: 'A slower search',
};

export const ROUGH_NOTE = 'These prices are rough: they were worked out for other rules.';

/** "0.4 shot", "1.0 shot", "5.2 shots". */
export const inShots = (shots: number): string => `${shots.toFixed(1)} ${shots < 1.05 ? 'shot' : 'shots'}`;

/** "+1.3", "−0.4" or "0.0". */
export function signedLuck(luck: number): string {
  const size = Math.abs(luck).toFixed(1);
  if (Number(size) === 0) return size;
  return `${luck > 0 ? '+' : '−'}${size}`;
}

const chanceInWords = (chance: number): string =>
  percent(chance).replace('<', 'under ').replace('>', 'over ');

/** "H8 cost 1.0 shot." */
export function describeCost({ cell, cost, grade }: Judgement): string {
  if (grade === 'best') return `${cell} was a best shot.`;
  return `${cell} cost ${cost < 0.05 ? 'almost nothing' : inShots(cost)}.`;
}

const EDGE_WORDS = {
  corner: 'Few ships can reach a corner.',
  edge: 'Few ships can reach the edge.',
  'near-edge': 'Fewer ships fit so near the edge.',
};

function describeReason(
  reason: Reason,
  { cell, chance }: Judgement,
  better: { cell: string; chance: number },
): string {
  const compared = (ways: Ways): string =>
    `Ships fit over ${cell} in ${counted(ways.here, 'way')}, and over ${better.cell} in ${ways.better}.`;
  const { marks } = reason;
  switch (reason.code) {
    case 'no-room':
      return reason.isLast
        ? `Only the ${isolated(reason.ship.name)} is left, and its ${reason.ship.size} cells do not fit there.`
        : `No ship fits there. Even the ${isolated(reason.ship.name)} needs ${reason.ship.size} cells in a row.`;
    case 'would-touch':
      return `Ships never touch, and a ship there would touch the one at ${marks[0]}.`;
    case 'ruled-out':
      if (!reason.lastShip) return 'If a ship lay there, the others could not all be placed.';
      return marks.length > 0
        ? `Only the ${isolated(reason.lastShip.name)} is left. It must lie over the hit at ${marks[0]}, and cannot be at ${cell} too.`
        : `Only the ${isolated(reason.lastShip.name)} is left, and the earlier answers show that it is not there.`;
    case 'left-hit':
      return `The ship hit at ${reason.hit} was still afloat. More of it must be close by, so try ${better.cell}.`;
    case 'off-line':
      return `The hits at ${listed(marks)} make a line. Ships are straight, so carry on to ${better.cell}.`;
    case 'wrong-end':
      return `There was more room at the other end of the line. ${compared(reason.ways)}`;
    case 'wrong-side':
      return `The ship hit at ${reason.hit} had more room towards ${better.cell}. ${compared(reason.ways)}`;
    case 'edge':
      return `${EDGE_WORDS[reason.place]} ${compared(reason.ways)}`;
    case 'near-miss':
      return `The ${marks.length > 1 ? `misses at ${listed(marks)} leave` : `miss at ${marks[0]} leaves`} little room. ${compared(reason.ways)}`;
    case 'near-wreck':
      return `A ship already found leaves little room there. ${compared(reason.ways)}`;
    case 'off-pattern':
      return `The ${isolated(reason.ship.name)} cannot slip through a pattern of shots ${reason.ship.size} cells apart. ${capitalised(better.cell)} is on the quickest pattern, and ${cell} is not.`;
    case 'same-ships':
      return `${marks[0]}, in the same volley, was already looking for ships there. Spread out, to ${better.cell}.`;
    case 'less-likely':
      return `A ship was likelier at ${better.cell}: ${chanceInWords(better.chance)}, against ${chanceInWords(chance)}.`;
    case 'slower':
      return `${cell} was likely enough, but ${better.cell} would have left less to search.`;
  }
}

/** Why a shot cost what it did, in a sentence or two. `hidesAnswer` is for a player who may try again. */
export function describeShot(shot: Judgement, hidesAnswer = false): string {
  const { chance, better, reason } = shot;
  if (reason && better)
    return describeReason(reason, shot, hidesAnswer ? { ...better, cell: 'another cell' } : better);
  if (chance === 1) return 'It was a certain hit.';
  if (chance === 0) return 'No cell that could hold a ship was left for this gun.';
  return `Its chance was ${chanceInWords(chance)}. ${better ? `${better.cell} was better.` : 'No shot was clearly better.'}`;
}

/** "You won in 47 shots". */
export function describeOutcome({ won, shots }: ReportCard, who = 'You'): string {
  return `${who} ${won === null ? 'fired' : won ? 'won in' : 'lost after'} ${counted(shots, 'shot')}`;
}

/** In tenths of a shot. Luck takes up the rounding, so that the figures shown still add up. */
export function roundLedger({ shots, ledger }: ReportCard): LedgerTerms {
  const [expected, cost, left] = [ledger.expected, ledger.cost, ledger.left].map((value) =>
    Math.round(10 * value),
  );
  return {
    expected: expected / 10,
    cost: cost / 10,
    luck: (expected + cost - left - 10 * shots) / 10,
    left: left / 10,
  };
}

/** "43.8 expected + 5.2 lost to choices − 2.0 good luck = 47 shots". */
export function describeLedger(card: ReportCard): string {
  const { expected, cost, luck, left } = roundLedger(card);
  return [
    `${expected.toFixed(1)} expected + ${cost.toFixed(1)} lost to choices`,
    `${luck < 0 ? '+' : '−'} ${Math.abs(luck).toFixed(1)} ${luck < 0 ? 'bad' : 'good'} luck`,
    `= ${counted(card.shots, 'shot')}${left > 0 ? ` + ${left.toFixed(1)} still needed` : ''}`,
  ].join(' ');
}

/** "You shot like the Captain". */
export const describeLevel = ({ shotLike }: ReportCard, who = 'You'): string | null =>
  shotLike && `${who} shot like the ${capitalised(shotLike.level)}`;

/** What a moment's move did to the graph, by its cost and its luck together. */
export function describeSwing({ graph }: ReportCard, { before, after }: Moment): string {
  return graph.kind === 'win-chance'
    ? `The chance of winning went from ${chanceInWords(before)} to ${chanceInWords(after)}.`
    : `The likely score went from ${before.toFixed(1)} to ${after.toFixed(1)}.`;
}

function describeRank({ least, most }: NonNullable<FleetReview['rank']>): string {
  const [low, high] = [Math.round(10 * least), Math.round(10 * most)];
  if (low === 10) return 'longer than nearly every random fleet';
  if (high === 0) return 'shorter than nearly every random fleet';
  return `longer than ${low === high ? low : `${low} to ${high}`} in 10 random fleets`;
}

/** How long a fleet lasts, and its weakest ship, to no more precision than the games give. */
export function describeFleet(
  { games, shots, standardError, rank, weakest }: FleetReview,
  whose = 'your',
): string {
  if (standardError === null) {
    return `In one game against the Admiral, ${whose} fleet lasted ${counted(shots, 'shot')}. The ${isolated(weakest.ship.name)} was found first.`;
  }
  const margin = Math.ceil(standardError);
  return [
    `In ${games} games against the Admiral, ${whose} fleet lasted about ${counted(Math.round(shots), 'shot')}`,
    margin > 0 ? `, give or take ${margin}. ` : '. ',
    rank ? `That is ${describeRank(rank)}. ` : '',
    `The weakest ship ${weakest.isClear ? 'is' : 'may be'} the ${isolated(weakest.ship.name)}, found at about shot ${Math.round(weakest.foundAt)}.`,
  ].join('');
}
