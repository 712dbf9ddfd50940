import { cellName } from '../../lib/coordinates';
import { fail, failAt, ok, type Result } from '../../lib/result';
import { shipCells } from '../../rules/battleship/placement';
import type { Position, Report, Rules } from '../../rules/battleship/types';
import { readPosition, type WrittenShot } from './readPosition';

/** Room for a long list. The largest single position is under 1 MB. */
export const MAX_POSITION_BYTES = 64_000_000;

export interface ListedPosition {
  /** Where it is in a file of several, such as "Line 3". */
  place?: string;
  position: Position;
}

function parseJson(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text.trim()));
  } catch (error) {
    return fail(
      'not-json',
      `This is not a position: it is not JSON (${(error as Error).message.replace(/\s+/g, ' ')}).`,
    );
  }
}

/** The JSON values in a file: one, a list of them, or one a line. */
function valuesIn(text: string): { place?: string; value: Result<unknown> }[] {
  const whole = parseJson(text);
  if (whole.ok && Array.isArray(whole.value)) {
    return whole.value.map((value, index) => ({ place: `Position ${index + 1}`, value: ok(value) }));
  }
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ place: `Line ${index + 1}`, line }))
    .filter(({ line }) => line.trim() !== '');
  const isOneALine = !whole.ok && (lines.length === 0 || parseJson(lines[0].line).ok);
  return isOneALine
    ? lines.map(({ place, line }) => ({ place, value: parseJson(line) }))
    : [{ value: whole }];
}

export function parsePositions(text: string): Result<ListedPosition[]> {
  if (text.length > MAX_POSITION_BYTES) {
    return fail('too-large', `The file is larger than ${MAX_POSITION_BYTES / 1e6} MB.`);
  }
  const positions: ListedPosition[] = [];
  for (const { place, value } of valuesIn(text)) {
    const position = value.ok ? readPosition(value.value) : value;
    if (!position.ok) return place ? failAt(place, position) : position;
    positions.push({ place, position: position.value });
  }
  return positions.length > 0 ? ok(positions) : fail('no-position', 'The file holds no position.');
}

export function parsePosition(text: string): Result<Position> {
  const positions = parsePositions(text);
  if (!positions.ok) return positions;
  const { length } = positions.value;
  if (length === 1) return ok(positions.value[0].position);
  return fail('several-positions', `The file holds ${length} positions, and only one can be opened.`);
}

function writeShot(rules: Rules, { cell, outcome, ship, wreck }: Report): WrittenShot {
  if (ship === undefined) return { at: cell, result: outcome };
  const cells = wreck && shipCells(rules, ship, wreck).map((part) => cellName(rules, part));
  return { at: cell, result: outcome, ship: rules.ships[ship].name, cells };
}

/** A ship or a shot to a line, so that a person can edit the file. */
export function makePosition({ rules, reports }: Position): string {
  const list = (items: object[]): string =>
    `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join()}${items.length > 0 ? '\n  ' : ''}]`;
  return `{
  "width": ${rules.width},
  "height": ${rules.height},
  "touching": ${rules.touching},
  "announce": "${rules.announce}",
  "ships": ${list(rules.ships.map(({ name, size }) => ({ name, size })))},
  "shots": ${list(reports.map((report) => writeShot(rules, report)))}
}
`;
}
