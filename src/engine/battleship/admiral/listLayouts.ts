import type { Cell } from '../../../lib/coordinates';
import { Budget } from '../budget';
import { cellsOf, type Box } from '../evidence/box';
import { gapOf, isFired } from '../evidence/chart';
import type { Squadron } from '../evidence/puzzle';
import { afterPlacing, fewestBoxesFirst, isStranded } from '../exact/branch';
import { coverHits } from '../exact/coverHits';
import type { Survey } from '../survey';
import type { Domino } from './dominoCover';
import { dominoesOf, hiddenShips } from './patterns';

/** A ship of some squadron in one box. */
export interface Hull {
  squadron: number;
  length: number;
  /** Its cells not yet fired at, as indexes into `Layouts.targets`. */
  targets: number[];
}

/** Every layout of an endgame, in flat arrays. */
export interface Layouts {
  count: number;
  /** The cells that may hold a ship and have not been fired at. */
  targets: Cell[];
  hulls: Hull[];
  /** Where a two-cell ship that has not been hit may lie, as pairs of targets. */
  dominoes: Domino[];
  /** How many hits are still needed, which is the same in every layout. */
  hitsLeft: number;
  /** By layout, `hitsLeft` at a time: the targets that hold a ship. */
  occupied: Uint16Array;
  /** By target and then layout: the hull that is there, or `NO_HULL`. */
  hullAt: Uint16Array;
}

export const NO_HULL = 0;

/** Lists the `count` layouts that the survey counted. */
export function listLayouts(survey: Survey, count: number, targets: Cell[]): Layouts {
  const { puzzle, postings, chances } = survey;
  const { chart } = puzzle;
  const hitsLeft = Math.round(targets.reduce((total, cell) => total + chances[cell], 0));
  const targetAt = new Map(targets.map((cell, target) => [cell, target]));
  const hulls: Hull[] = [{ squadron: -1, length: 0, targets: [] }];
  const hullIds = puzzle.squadrons.map(() => new Map<Box, number>());
  const occupied = new Uint16Array(count * hitsLeft);
  const hullAt = new Uint16Array(count * targets.length);
  const placed: number[] = [];
  let listed = 0;

  function hullOf(squadron: number, box: Box): number {
    let hull = hullIds[squadron].get(box);
    if (hull === undefined) {
      const cells = cellsOf(chart.rules, box).filter((cell) => !isFired(chart, cell));
      // A cell that is no target belongs to a box that no whole layout uses.
      hull =
        hulls.push({
          squadron,
          length: puzzle.squadrons[squadron].length,
          targets: cells.map((cell) => targetAt.get(cell) ?? 0),
        }) - 1;
      hullIds[squadron].set(box, hull);
    }
    return hull;
  }

  function enterLayout(): void {
    let next = listed * hitsLeft;
    for (const hull of placed) {
      for (const target of hulls[hull].targets) {
        occupied[next++] = target;
        hullAt[target * count + listed] = hull;
      }
    }
    listed++;
  }

  function extend(fleet: Squadron[]): void {
    if (fleet.some(isStranded)) return;
    const { id, boxes, count: twins } = fleet[0];
    const isLast = fleet.length === 1 && twins === 1;
    for (let index = 0; index < boxes.length; index++) {
      placed.push(hullOf(id, boxes[index]));
      if (isLast) enterLayout();
      else extend(afterPlacing(fleet, index, gapOf(chart.rules)));
      placed.pop();
    }
  }

  coverHits(puzzle, postings, new Budget(), (fleet) => extend(fewestBoxesFirst(fleet)));
  const [quarry] = hiddenShips(survey);
  const dominoes = dominoesOf(chart.rules, quarry?.length === 2 ? quarry.boxes : [])
    .map((cells) => cells.map((cell) => targetAt.get(cell)))
    .filter((pair): pair is [number, number] => !pair.includes(undefined));
  return { count, targets, hulls, dominoes, hitsLeft, occupied, hullAt };
}
