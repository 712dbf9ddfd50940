// A Battleship review in words, for the page and the command alike.
import type { FleetReview, Judgement, LedgerTerms, Moment, ReportCard } from '@/rules/battleship/review';
import { percentText } from './figures';
import { shipName } from './names';
import { describeChoice } from './reasons';
import { sentences, type Say } from './words';

/** "0.4 shot", "1.0 shot", "5.2 shots". */
export const inShots = (say: Say, shots: number): string =>
  say('report.shots', { shots, size: shots < 1.05 ? 'small' : 'large' });

const chanceInWords = (say: Say, chance: number): string => percentText(say, chance, 'words');

/** "H8 wasted about 0.6 of a shot." */
export function describeCost(say: Say, { cell, cost }: Judgement): string {
  return say('report.cost', { cell, cost, size: cost < 0.05 ? 'tiny' : cost < 0.95 ? 'part' : 'whole' });
}

/** Why a shot cost what it did, beside its board. `hidesAnswer` is for a player who may try again. */
export const describeShot = (say: Say, shot: Judgement, hidesAnswer = false): string =>
  describeChoice(say, shot, hidesAnswer ? 'hidden' : 'star');

/** "You won in 47 shots". Here and below, `team` is a team's name, or `null` to say "You". */
export function describeOutcome(
  say: Say,
  { won, shots }: ReportCard,
  team: string | null = null,
  isRace = false,
): string {
  const values = { shots, outcome: won === null || isRace ? 'playing' : won ? 'won' : 'lost' };
  return team === null ? say('report.yourOutcome', values) : say('report.teamsOutcome', { ...values, team });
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
export function describeLedger(say: Say, card: ReportCard): string {
  const { expected, cost, luck, left } = roundLedger(card);
  const kind = luck < 0 ? 'bad' : 'good';
  const terms = say('report.ledgerTerms', { expected, cost, luck: Math.abs(luck), kind });
  return say(left > 0 ? 'report.unfinishedLedger' : 'report.ledger', { terms, shots: card.shots, left });
}

/** What a moment's move did to the graph, by its cost and its luck together. */
export const describeSwing = (say: Say, { graph }: ReportCard, { before, after }: Moment): string =>
  graph.kind === 'win-chance'
    ? say('report.chanceSwing', { before: chanceInWords(say, before), after: chanceInWords(say, after) })
    : say('report.scoreSwing', { before, after });

function describeRank(say: Say, { least, most }: NonNullable<FleetReview['rank']>): string {
  const [low, high] = [Math.round(10 * least), Math.round(10 * most)];
  if (low === 10) return say('report.rankTop');
  if (high === 0) return say('report.rankBottom');
  return say(low === high ? 'report.rank' : 'report.rankRange', { low, high });
}

/** "47 shots, give or take 2": to no more precision than the games give. */
export const timeLasted = (say: Say, { shots, standardError }: FleetReview): string =>
  say('report.lasted', { shots: Math.round(shots), margin: Math.ceil(standardError ?? 0) });

/** What the hider's earlier fleets gave away, if anything. */
export function describeForesight(say: Say, { foreseen, fleetsSeen }: FleetReview): string {
  if (!foreseen) return '';
  return sentences(
    say('report.foreseen', { fleets: fleetsSeen }),
    foreseen.repeats > 1 && say('report.repeats', foreseen),
  );
}

/** How a fleet ranks, and its weakest ship. */
export function describeFindings(say: Say, fleet: FleetReview): string {
  const { standardError, rank, weakest } = fleet;
  const ship = shipName(say, weakest.ship.name, 'sentence');
  if (standardError === null)
    return sentences(describeForesight(say, fleet), say('report.foundFirst', { ship }));
  const shot = Math.round(weakest.foundAt);
  const weakestShip = say(weakest.isClear ? 'report.weakest' : 'report.maybeWeakest', { ship, shot });
  return sentences(rank && describeRank(say, rank), describeForesight(say, fleet), weakestShip);
}

/** The player's own fleet, the hidden one of a solo game, or a team's. */
type FleetOwner = 'own' | 'hidden' | { team: string };

export function describeFleet(say: Say, fleet: FleetReview, owner: FleetOwner = 'own'): string {
  const lasted = say(fleet.standardError === null ? 'report.fleetOnce' : 'report.fleetMean', {
    ...(typeof owner === 'string' ? { whose: owner, team: '' } : { whose: 'team', ...owner }),
    games: fleet.games,
    shots: timeLasted(say, fleet),
  });
  return sentences(lasted, describeFindings(say, fleet));
}
