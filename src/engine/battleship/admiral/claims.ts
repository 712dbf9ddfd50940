// Finds the cells that a short hunt would be built from. Counting the boxes over a cell cannot tell whether
// a neighbour would find those boxes as well, so here cells compete for them: each box shares itself among its
// cells, most to the one with the most boxes already. After a few rounds a cell is left with its own work.
import { firstCellOf, lastCellOf, strideOf } from '@/engine/battleship/evidence/box';
import { spreadEvenly } from '@/engine/battleship/evidence/boxMap';
import type { ShipGroup } from '@/engine/battleship/evidence/constraints';
import type { Size } from '@/lib/coordinates';

const ROUNDS = 3;

/** A short ship counts for much more, since it is the one that keeps the hunt going. */
const weightOf = ({ count, length }: ShipGroup): number => count / length ** 2;

/** Shares each box among its cells, by the squares of their claims so far. */
function shareBoxes(size: Size, hidden: readonly ShipGroup[], claims: Float64Array): Float64Array {
  const shares = new Float64Array(claims.length);
  for (const ships of hidden) {
    const weight = weightOf(ships) / ships.boxes.length;
    for (const box of ships.boxes) {
      const first = firstCellOf(size, box);
      const last = lastCellOf(size, box);
      const stride = strideOf(size, box);
      let all = 0;
      for (let cell = first; cell <= last; cell += stride) all += claims[cell] * claims[cell];
      for (let cell = first; cell <= last; cell += stride)
        shares[cell] += (weight / all) * claims[cell] * claims[cell];
    }
  }
  return shares;
}

/** By cell: the boxes that it wins, where 1 is as many as lie over any cell. */
export function claimsOf(size: Size, hidden: readonly ShipGroup[]): Float64Array {
  let claims = spreadEvenly(
    size,
    hidden.map(({ boxes }) => boxes),
    hidden.map(weightOf),
  );
  const most = claims.reduce((a, b) => Math.max(a, b));
  if (most === 0) return claims;
  for (let round = 0; round < ROUNDS; round++) claims = shareBoxes(size, hidden, claims);
  return claims.map((claim) => claim / most);
}
