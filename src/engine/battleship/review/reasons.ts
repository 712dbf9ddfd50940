// Says why a shot was a mistake. Each reason is a claim about the board that is checked before it is made, and
// the first that holds is given. Reading the cost's largest term would name causes that nobody can see.
import { cellsOf, firstCellOf, lengthOf, placementOf, type Box } from '@/engine/battleship/evidence/box';
import { along, DIRECTIONS, hasRoom, isFired, isWreck, runFrom } from '@/engine/battleship/evidence/evidence';
import type { PositionAnalysis } from '@/engine/battleship/odds';
import { cellName, distanceBetween, neighbours, type Cell } from '@/lib/coordinates';
import type { Fit, Reason } from '@/rules/battleship/review';
import { lackOfRoom, offPattern, sameShips } from './huntFaults';
import {
  boardOf,
  fitsOver,
  hitsFollowed,
  keepBoxes,
  linesFrom,
  stepsBetween,
  waysOf,
  type Finding,
  type Mistake,
} from './mistake';

const MOST_FITS = 40;
const MOST_MARKS = 100;
/** A cell this nearly as likely as the better one is faulted for its pattern before its room. */
const NEARLY_AS_LIKELY = 0.75;

/** Whether a ship of this size has room to lie over both cells. */
function canCover({ constraints: { evidence } }: Mistake, size: number, a: Cell, b: Cell): boolean {
  const isFree = (cell: Cell): boolean => !evidence.isWater[cell] && !isWreck(evidence, cell);
  const [first, last, steps] = [Math.min(a, b), Math.max(a, b), stepsBetween(evidence.rules, a, b)];
  return DIRECTIONS.some(
    (direction) =>
      steps < size &&
      along(evidence.rules, first, direction, steps) === last &&
      runFrom(evidence, first, direction, 1, isFree, steps) === steps &&
      hasRoom(evidence, first, direction, size),
  );
}

function whyWasted(mistake: Mistake): Finding {
  const { cell, afloat, openHits, chances } = mistake;
  const { evidence } = mistake.constraints;
  const { rules } = evidence;
  if (evidence.isWater[cell]) {
    // A hit beside the cell could be the same ship, unless that is sunk.
    const marks = neighbours(rules, cell).filter(
      (other) => evidence.isHit[other] && (!openHits.has(other) || stepsBetween(rules, cell, other) > 1),
    );
    if (marks.length > 0) return { cause: { code: 'would-touch' }, marks };
  }
  const ship = afloat.reduce((a, b) => (b.size < a.size ? b : a));
  const isLast = afloat.length === 1;
  if (DIRECTIONS.some((direction) => hasRoom(evidence, cell, direction, ship.size))) {
    const fits = fitsOver(mistake, isLast ? [...openHits] : [mistake.better]);
    const marks = isLast ? [...openHits].filter((hit) => !canCover(mistake, ship.size, hit, cell)) : [];
    return { cause: { code: 'ruled-out', lastShip: isLast ? ship : null }, marks, fits };
  }
  const fits = keepBoxes(
    fitsOver(mistake, isLast ? [...openHits] : []).filter(({ length }) => length === ship.size),
    (box) => cellsOf(rules, box).some((part) => !isFired(evidence, part) && chances[part] > 0),
  );
  return { cause: { code: 'no-room', ship, isLast }, fits };
}

/** It speaks only of hits that both the shot and the star follow up, unless the shot follows up none. */
function followUpFault(mistake: Mistake): Finding | null {
  const { cell, better, chances } = mistake;
  const { rules } = mistake.constraints.evidence;
  const followed = hitsFollowed(mistake, cell);
  const line = linesFrom(mistake, better).find(
    (hits) => followed.length === 0 || hits.some((hit) => followed.includes(hit)),
  );
  if (!line || chances[cell] >= chances[better]) return null;
  const ownLines = linesFrom(mistake, cell);
  const [alongLine, overHit] = [fitsOver(mistake, [better, ...line]), fitsOver(mistake, [better, line[0]])];
  if (ownLines.length === 0) {
    const fits = waysOf(alongLine) > 0 ? alongLine : overHit;
    const [skipped] = line
      .filter((other) => followed.includes(other))
      .sort((a, b) => stepsBetween(rules, a, cell) - stepsBetween(rules, b, cell));
    const named = cellName(rules, skipped ?? line[0]);
    return { cause: { code: 'left-hit', hit: named, skips: skipped !== undefined }, marks: line, fits };
  }
  if (line.length > 1 && waysOf(alongLine) > 0) {
    if (ownLines.some((own) => own[0] === line.at(-1) && own.at(-1) === line[0])) {
      const ways = { here: waysOf(fitsOver(mistake, [cell, ...line])), better: waysOf(alongLine) };
      return ways.here < ways.better
        ? { cause: { code: 'wrong-end', ways }, marks: line, fits: alongLine }
        : null;
    }
    if (ownLines[0].length === 1) return { cause: { code: 'off-line' }, marks: line, fits: alongLine };
  }
  const ways = { here: waysOf(fitsOver(mistake, [cell, line[0]])), better: waysOf(overHit) };
  return followed.includes(line[0]) && ways.here < ways.better
    ? { cause: { code: 'wrong-side', hit: cellName(rules, line[0]), ways }, marks: [line[0]], fits: overHit }
    : null;
}

function findingFor(mistake: Mistake): Finding {
  const { cell, better, chances } = mistake;
  if (chances[cell] === 0) return whyWasted(mistake);
  const followUp = followUpFault(mistake);
  if (followUp) return followUp;
  // Beside a hit it is the hit that makes a cell likely, and not the room around it.
  const isHunting = [cell, better].every((shot) => linesFrom(mistake, shot).length === 0);
  const room = isHunting ? lackOfRoom(mistake) : null;
  const isClose = chances[cell] >= NEARLY_AS_LIKELY * chances[better];
  if (room && room.cause.code !== 'cramped' && !isClose) return room;
  return (
    sameShips(mistake) ??
    offPattern(mistake) ??
    room ?? {
      cause: { code: chances[cell] < chances[better] ? 'less-likely' : 'slower' },
      fits: fitsOver(mistake, [better]),
    }
  );
}

export function reasonFor(
  analysis: PositionAnalysis,
  cell: Cell,
  better: Cell,
  others: readonly Cell[],
): Reason {
  const { rules } = analysis.constraints.evidence;
  const { cause, marks = [], fits = [] } = findingFor({ ...boardOf(analysis), cell, better, others });
  const distance = (other: Cell): number => distanceBetween(rules, other, cell);
  const fitOf = (box: Box): Fit => ({ ...placementOf(rules, box), size: lengthOf(box) });
  return {
    ...cause,
    marks: [...marks]
      .sort((a, b) => distance(a) - distance(b))
      .filter((mark, place) => place < MOST_MARKS || mark === better)
      .map((mark) => cellName(rules, mark)),
    fits: [...new Set(fits.flatMap(({ boxes }) => boxes))]
      .sort((a, b) => distance(firstCellOf(rules, a)) - distance(firstCellOf(rules, b)))
      .slice(0, MOST_FITS)
      .map(fitOf),
  };
}
