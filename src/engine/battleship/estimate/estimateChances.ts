// Estimates the odds where counting costs too much: from weighted draws of whole layouts, or failing that from a
// random walk among them. Drawing layouts and rejecting the wrong ones would almost never cover the hits.
import { Budget } from '@/engine/battleship/budget';
import { addUnder } from '@/engine/battleship/evidence/box';
import { mapOf, spreadShips } from '@/engine/battleship/evidence/boxMap';
import {
  shipsIn,
  unhitGroups,
  type Assignments,
  type Constraints,
} from '@/engine/battleship/evidence/constraints';
import { clamp } from '@/lib/lists';
import { createRandom, type Random } from '@/lib/random';
import { drawLayouts } from './drawLayouts';
import { findLayout } from './trialLayout';
import { Walk, type Visits } from './walk';

const SEARCH_STEPS = 150e6;
const WALK_STEPS_A_SHIP = 10e6;
const WALK_STEPS_A_HIT = 70e6;
const MAX_WALK_STEPS = 400e6;
const WARM_UP_SHARE = 0.05;

/** Below this chance in every cell, ships that cover no hit are too far apart to affect each other much. */
const SPARSE = 0.1;
/** The same, where they must also keep clear of ships that cover hits. */
const SPARSE_AMONG_HITS = 0.02;
/** A ship that may not touch keeps others off about three times its own area. */
const AREA_WHEN_APART = 3;
/** With no layout to walk from, each hit that a box covers makes it this much likelier. */
const PULL_OF_A_HIT = 50;
/** How near to 0 and 1 an estimate may come. */
const DOUBT = 1e-6;

function walkAmongLayouts(
  constraints: Constraints,
  assignments: Assignments,
  steps: number,
  random: Random,
  meter: Budget,
): Visits | null {
  const search = new Budget(SEARCH_STEPS);
  const start = findLayout(constraints, assignments, random, search);
  meter.spend(search.spent);
  if (!start) return null;
  const walk = new Walk(constraints, assignments, start, random);
  walk.run(new Budget(steps * WARM_UP_SHARE));
  meter.spend(steps);
  return walk.run(new Budget(steps));
}

/** The last resort: each ship is placed by itself, drawn towards the hits. */
function guessAlone(constraints: Constraints, all: Assignments): Float64Array {
  const { startingAt, clear } = all;
  const assignments = [...startingAt.values()].flat();
  const totals = clear.map((boxes) => boxes.length);
  for (const { ship, hits } of assignments)
    totals[ship.id] += ship.boxes.length * PULL_OF_A_HIT ** hits.length;
  const unhitShips = constraints.groups.map(({ id, count }) => (count * clear[id].length) / totals[id]);
  const expected = spreadShips(constraints.evidence.rules, unhitGroups(constraints, all, unhitShips));
  for (const { ship, hits } of assignments) {
    const share = (constraints.groups[ship.id].count * PULL_OF_A_HIT ** hits.length) / totals[ship.id];
    for (const box of ship.boxes) addUnder(constraints.evidence.rules, expected, box, share);
  }
  return expected;
}

function approximate(constraints: Constraints, assignments: Assignments, meter: Budget): Float64Array {
  const { evidence, groups, hits } = constraints;
  const spread = spreadShips(evidence.rules, unhitGroups(constraints, assignments));
  const crowding = spread.reduce((a, b) => Math.max(a, b)) * (evidence.rules.touching ? 1 : AREA_WHEN_APART);
  if (hits.length === 0 && crowding < SPARSE) return spread;

  const isSparse = crowding < SPARSE_AMONG_HITS;
  const stepsForShips = isSparse ? 0 : shipsIn(groups) * WALK_STEPS_A_SHIP;
  const steps = Math.min(MAX_WALK_STEPS, stepsForShips + hits.length * WALK_STEPS_A_HIT);
  const random = createRandom(evidence.waters.shotSteps.length);
  // Draws take every free box as alike, so they would seldom meet the layouts that a habit favours.
  const canDraw = groups.every(({ weights }) => !weights);
  const visits =
    (canDraw ? drawLayouts({ constraints, assignments, isSparse }, steps, random, meter) : null) ??
    walkAmongLayouts(constraints, assignments, steps, random, meter);
  if (!visits) return guessAlone(constraints, assignments);
  if (!isSparse) return visits.assigned.map((assigned, cell) => assigned + visits.unhit[cell]);
  // A walk visits each cell of a large board too seldom, and would leave the open sea speckled.
  const unhit = spreadShips(evidence.rules, unhitGroups(constraints, assignments, visits.unhitShips));
  return visits.assigned.map((assigned, cell) => assigned + (1 - assigned) * unhit[cell]);
}

/** Only a cell that no box covers gets 0, and only one that all of a ship's boxes cover gets 1. */
function keepHonest({ evidence: { rules }, groups }: Constraints, chances: Float64Array): Float64Array {
  const honest = new Float64Array(chances.length);
  for (const { boxes } of groups) {
    const { reach } = mapOf(rules, boxes);
    for (let cell = 0; cell < reach.length; cell++) {
      if (reach[cell] === 0 || honest[cell] === 1) continue;
      honest[cell] = reach[cell] === boxes.length ? 1 : clamp(chances[cell], DOUBT, 1 - DOUBT);
    }
  }
  return honest;
}

/** The same constraints always get the same estimate. Every ship must have a box, and every hit an assignment. */
export const estimateChances = (
  constraints: Constraints,
  assignments: Assignments,
  meter: Budget,
): Float64Array => keepHonest(constraints, approximate(constraints, assignments, meter));
