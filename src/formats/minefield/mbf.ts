import { cellCount, pointName, pointNamed } from '../../lib/coordinates';
import { range } from '../../lib/lists';
import { fail, ok, type Result } from '../../lib/result';
import { counted } from '../../lib/words';
import { checkRules } from '../../rules/minesweeper/checkRules';
import { checkLayout } from '../../rules/minesweeper/layout';
import { COVERED, type Layout, type Rules } from '../../rules/minesweeper/types';
import type { MinefieldFile } from './types';

// A byte each for the width and the height, two for the count of mines, then a column and a row for each.
const HEADER_BYTES = 4;

export function parseMbf(bytes: Uint8Array): Result<MinefieldFile> {
  if (bytes.length < HEADER_BYTES) {
    return fail(
      'cut-off',
      `The file is too short: ${counted(bytes.length, 'byte')}, where the header alone takes 4.`,
    );
  }
  const checked = checkRules({ width: bytes[0], height: bytes[1], mines: 256 * bytes[2] + bytes[3] });
  if (!checked.ok) return checked;

  const rules = checked.value;
  const length = HEADER_BYTES + 2 * rules.mines;
  if (bytes.length !== length) {
    const [code, fault] = bytes.length < length ? ['cut-off', 'short'] : ['extra-bytes', 'long'];
    return fail(
      code,
      `The file is too ${fault} for ${counted(rules.mines, 'mine')}: ${bytes.length} bytes, not ${length}.`,
    );
  }
  const points = bytes.subarray(HEADER_BYTES);
  const layout = checkLayout(
    rules,
    range(rules.mines).map((mine) => pointName(points[2 * mine], points[2 * mine + 1])),
  );
  if (!layout.ok) return layout;
  return ok({
    rules,
    cells: new Array<number>(cellCount(rules)).fill(COVERED),
    flags: [],
    shownMines: [],
    layout: layout.value,
  });
}

export const makeMbf = ({ width, height, mines }: Rules, layout: Layout): Uint8Array<ArrayBuffer> =>
  Uint8Array.from([width, height, mines >> 8, mines & 0xff, ...layout.flatMap((mine) => pointNamed(mine))]);
