import { cellCount, type Size } from '../../../lib/coordinates';
import { addUnder, type Box } from './box';

/** The ships to expect on each cell, if so many took each list's boxes at random, regardless of each other. */
export function scatter(
  size: Size,
  lists: readonly (readonly Box[])[],
  ships: ArrayLike<number>,
): Float64Array {
  const expected = new Float64Array(cellCount(size));
  lists.forEach((boxes, list) => {
    const share = ships[list] / boxes.length;
    for (const box of boxes) addUnder(size, expected, box, share);
  });
  return expected;
}
