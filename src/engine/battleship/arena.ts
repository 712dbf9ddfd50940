import { cellName, type Cell } from '../../lib/coordinates';
import { createRandom, mixSeed, pick } from '../../lib/random';
import { unwrap } from '../../lib/result';
import type { Level } from '../../rules/battleship/players';
import { randomLayout } from '../../rules/battleship/randomLayout';
import type { Layout, Position, Report, Rules } from '../../rules/battleship/types';
import { VolleyPlan } from './admiral/volleyPlan';
import { checkedSurveyOf } from './checkedSurvey';
import { chooseTargets, randomFor } from './opponents';
import { playSolo } from './soloGame';

export interface Contest {
  level: Level;
  rules: Rules;
  seed: number;
  /** Played in turn. Without them, each game has a uniformly random fleet. */
  fleets?: Layout[];
}

/** About 50 MB. */
const MAX_OPENINGS = 200_000;

/** Plays numbered games. A game's result depends on its number alone, so any thread may play it. */
export class Arena {
  private readonly openings = new Map<string, Cell[]>();

  constructor(private readonly contest: Contest) {}

  fleetOf(game: number): Layout {
    const { rules, seed, fleets } = this.contest;
    return (
      fleets?.[game % fleets.length] ?? unwrap(randomLayout(rules, createRandom(mixSeed(seed, game, 0))))
    );
  }

  seedOf(game: number): number {
    return mixSeed(this.contest.seed, game, 1);
  }

  play(game: number): Report[] {
    const { level, rules } = this.contest;
    const seed = this.seedOf(game);
    const reports = playSolo(rules, this.fleetOf(game), (position, count) => {
      const opening = level === 'admiral' && count === 1 && this.opening(position);
      if (!opening) return chooseTargets(level, position, count, seed);
      return [cellName(rules, pick(randomFor(position, seed), opening))];
    });
    if (!reports) throw new Error(`The ${level} gave up game ${game + 1}.`);
    return reports;
  }

  /** Until a ship sinks, positions are dear to count and recur often, and the order of shots is immaterial. */
  private opening(position: Position): Cell[] | null {
    if (position.reports.some(({ outcome }) => outcome === 'sunk')) return null;
    const key = position.reports
      .map(({ cell, outcome, ship }) => `${cell}${outcome[0]}${ship ?? ''}`)
      .sort()
      .join();
    const shortlist = this.openings.get(key) ?? new VolleyPlan(unwrap(checkedSurveyOf(position))).shortlist();
    if (this.openings.size < MAX_OPENINGS) this.openings.set(key, shortlist);
    return shortlist;
  }
}
