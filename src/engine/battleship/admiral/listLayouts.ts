// Lists an endgame's layouts, by the same branching that counts them, into arrays that a playout can scan.
import { Budget } from '@/engine/battleship/budget';
import { cellsOf, type Box } from '@/engine/battleship/evidence/box';
import type { ShipGroup } from '@/engine/battleship/evidence/constraints';
import { gapOf, isFired } from '@/engine/battleship/evidence/evidence';
import { afterPlacing, coverHits, fewestBoxesFirst, lacksRoom } from '@/engine/battleship/exact/branching';
import type { PositionAnalysis } from '@/engine/battleship/odds';
import type { Cell } from '@/lib/coordinates';
import type { Domino } from './dominoCover';
import { hiddenShips } from './patterns';

/** A ship of some group in one box. */
interface Candidate {
  group: number;
  length: number;
  box: Box;
  /** Its cells not yet fired at, as indexes into `Layouts.targets`. */
  targets: number[];
}

/** Every layout of an endgame, in flat arrays. */
export interface Layouts {
  count: number;
  /** The cells that may hold a ship and have not been fired at. */
  targets: Cell[];
  candidates: Candidate[];
  /** Where a two-cell ship that has not been hit may lie, as pairs of targets. */
  dominoes: Domino[];
  /** How many hits are still needed, which is the same in every layout. */
  hitsLeft: number;
  /** By layout, `hitsLeft` at a time: the targets that hold a ship. */
  occupied: Uint16Array;
  /** By target and then layout: the candidate that is there, or `NO_CANDIDATE`. */
  candidateAt: Uint16Array;
  /** By layout. They are whole numbers, so that sums of them can be compared exactly. */
  weights: Int32Array;
}

export const NO_CANDIDATE = 0;

/** What the weights come to under a belief, give or take their rounding. */
const WHOLE_WEIGHT = 2 ** 30;

/** Lists the `count` layouts that the analysis counted. */
export function listLayouts(analysis: PositionAnalysis, count: number, targets: Cell[]): Layouts {
  const { constraints, assignments, chances, belief } = analysis;
  const { evidence } = constraints;
  const hitsLeft = Math.round(targets.reduce((total, cell) => total + chances[cell], 0));
  const targetAt = new Map(targets.map((cell, target) => [cell, target]));
  const candidates: Candidate[] = [{ group: -1, length: 0, box: 0, targets: [] }];
  const candidateIds = constraints.groups.map(() => new Map<Box, number>());
  const occupied = new Uint16Array(count * hitsLeft);
  const candidateAt = new Uint16Array(count * targets.length);
  const weights = new Int32Array(count).fill(1);
  const placed: number[] = [];
  let listed = 0;

  function candidateOf(group: number, box: Box): number {
    let candidate = candidateIds[group].get(box);
    if (candidate === undefined) {
      const cells = cellsOf(evidence.rules, box).filter((cell) => !isFired(evidence, cell));
      // A cell that is no target belongs to a box that no whole layout uses.
      candidate =
        candidates.push({
          group,
          length: constraints.groups[group].length,
          box,
          targets: cells.map((cell) => targetAt.get(cell) ?? 0),
        }) - 1;
      candidateIds[group].set(box, candidate);
    }
    return candidate;
  }

  function enterLayout(): void {
    let next = listed * hitsLeft;
    for (const candidate of placed) {
      for (const target of candidates[candidate].targets) {
        occupied[next++] = target;
        candidateAt[target * count + listed] = candidate;
      }
    }
    if (belief) {
      const ships = placed.map((candidate) => candidates[candidate]);
      const chance = belief.chanceOf(
        ships.map(({ group }) => group),
        ships.map(({ box }) => box),
      );
      weights[listed] = Math.max(1, Math.round(chance * WHOLE_WEIGHT));
    }
    listed++;
  }

  function extend(fleet: ShipGroup[]): void {
    if (fleet.some(lacksRoom)) return;
    const { id, boxes, count: twins } = fleet[0];
    const isLast = fleet.length === 1 && twins === 1;
    for (let index = 0; index < boxes.length; index++) {
      placed.push(candidateOf(id, boxes[index]));
      if (isLast) enterLayout();
      else extend(afterPlacing(fleet, index, gapOf(evidence.rules)));
      placed.pop();
    }
  }

  coverHits(constraints, assignments, new Budget(), (fleet) => extend(fewestBoxesFirst(fleet)));
  const [shortest] = hiddenShips(analysis);
  const dominoes = (shortest?.length === 2 ? shortest.boxes : [])
    .map((box) => cellsOf(evidence.rules, box).map((cell) => targetAt.get(cell)))
    .filter((pair): pair is [number, number] => !pair.includes(undefined));
  return { count, targets, candidates, dominoes, hitsLeft, occupied, candidateAt, weights };
}
