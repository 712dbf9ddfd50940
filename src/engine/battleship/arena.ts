// Solo games played by the computer and refereed by the rules, to measure a shooter or a fleet.
import { cellName, type Cell, type CellName } from '../../lib/coordinates';
import { createRandom, mixSeed, pick } from '../../lib/random';
import { unwrap } from '../../lib/result';
import { resolveFire } from '../../rules/battleship/fire';
import { appendShots, reportOf, startGame } from '../../rules/battleship/history';
import type { Level } from '../../rules/battleship/players';
import { randomLayout } from '../../rules/battleship/randomLayout';
import { isOver, volleySize } from '../../rules/battleship/standing';
import type { Layout, Position, Report, Rules } from '../../rules/battleship/types';
import { VolleyPlan } from './admiral/volley';
import { analyseChecked } from './odds';
import { chooseTargets, randomFor } from './opponents';

/** Names `count` cells, or none to give up. */
type Shooter = (position: Position, count: number) => CellName[];

/**
 * Lets a shooter play a solo game, and returns all that it was told. The layout goes only to the rules,
 * which referee each move. `null` if the shooter gave up.
 */
export function playSolo(rules: Rules, layout: Layout, shooter: Shooter): Report[] | null {
  const game = startGame({ rules, solo: true, firstSeat: 0, layouts: [null, layout], deployed: true });
  const reports: Report[] = [];
  while (!isOver(game)) {
    const cells = shooter({ rules, reports }, volleySize(game, 0));
    if (cells.length === 0) return null;
    const shots = unwrap(resolveFire(game, { seat: 0, cells, time: 0 }));
    appendShots(game, shots);
    reports.push(...shots.map(reportOf));
  }
  return reports;
}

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
    const shortlist = this.openings.get(key) ?? new VolleyPlan(unwrap(analyseChecked(position))).shortlist();
    if (this.openings.size < MAX_OPENINGS) this.openings.set(key, shortlist);
    return shortlist;
  }
}
