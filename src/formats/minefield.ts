import { cellCount, cellName, pointName, pointNamed, rowsAsText, type Cell } from '@/lib/coordinates';
import { NEVER, range } from '@/lib/lists';
import { fail, ok, unwrap, type Problem, type Result } from '@/lib/result';
import { cellMarkAt, type IndexedField } from '@/rules/minesweeper/gameIndex';
import { checkFieldRules, checkMineLayout, layoutOf, MINE, numbersOf } from '@/rules/minesweeper/layout';
import { COVERED, type FieldRules, type MineLayout } from '@/rules/minesweeper/types';
import { fieldPositionOf } from '@/rules/minesweeper/view';
import { decodeLoosely } from './decodeText';

/** Above the largest legal file of either format, which is about 20 kB. */
export const MAX_MINEFIELD_BYTES = 65_536;

const MINEFIELD_EXTENSIONS = ['.mbf', '.abf', '.mine'];

export const hasMinefieldName = (fileName: string): boolean =>
  MINEFIELD_EXTENSIONS.some((extension) => fileName.toLowerCase().endsWith(extension));

/** What a `.mbf` or `.mine` file holds. It is a `Position`, and with a layout it can also be played. */
export interface MinefieldFile {
  rules: FieldRules;
  /** Each cell's number, or `COVERED`. */
  cells: number[];
  flags: Cell[];
  /** The mines that a loss has put on show. */
  shownMines: Cell[];
  layout: MineLayout | null;
  /** Why a `.mine` file has no layout. */
  unplayable?: Unplayable;
}

const UNPLAYABLE_REASONS = ['count', 'numbers', 'flags', 'saved'] as const;

export interface Unplayable {
  /**
   * `count`: its mines and flags do not add up. `numbers`: they do, but against its numbers.
   * `flags`: they fit, but are all flags in a game under way, so may be wrong. `saved`: it says that it is a position.
   */
  why: (typeof UNPLAYABLE_REASONS)[number];
  /** How many cells are marked as mines or flags. */
  marked: number;
}

// A byte each for the width and the height, two for the count of mines, then a column and a row for each.
const HEADER_BYTES = 4;

export function parseMbf(bytes: Uint8Array): Result<MinefieldFile> {
  if (bytes.length < HEADER_BYTES) {
    return fail({ code: 'cut-off', why: 'mbfHeader', count: bytes.length });
  }
  const checked = checkFieldRules({ width: bytes[0], height: bytes[1], mines: 256 * bytes[2] + bytes[3] });
  if (!checked.ok) return checked;

  const rules = checked.value;
  const length = HEADER_BYTES + 2 * rules.mines;
  if (bytes.length !== length) {
    const facts = { mines: rules.mines, bytes: bytes.length, expected: length };
    return fail(
      bytes.length < length
        ? { code: 'cut-off', why: 'mbfMines', ...facts }
        : { code: 'extra-bytes', ...facts },
    );
  }
  const points = bytes.subarray(HEADER_BYTES);
  const layout = checkMineLayout(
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

export const makeMbf = ({ width, height, mines }: FieldRules, layout: MineLayout): Uint8Array<ArrayBuffer> =>
  Uint8Array.from([width, height, mines >> 8, mines & 0xff, ...layout.flatMap((mine) => pointNamed(mine))]);

const HEADER = /^(\d{1,9}) *X *(\d{1,9}) *X *(\d{1,9})$/;
const NOT_A_CELL = /[^0-8HFM?]/;

/** Below the board, where other programs sign their files and so expect text. */
const POSITION_MARK = 'Position: the flags may be wrong';

function readRows({ width, height }: FieldRules, lines: readonly string[]): Result<string> {
  if (lines.length < height) return fail({ code: 'cut-off', why: 'mineRows', count: lines.length, height });
  for (const [row, line] of lines.slice(0, height).entries()) {
    if (line.length !== width) return fail({ code: 'bad-row', row: row + 1, count: line.length, width });
    const column = line.search(NOT_A_CELL);
    if (column >= 0) return fail({ code: 'bad-cell', cell: pointName(column, row) });
  }
  // Some programs sign their files below the board, so only a line that reads as a row is one too many.
  if (lines.length > height && !NOT_A_CELL.test(lines[height])) {
    return fail({ code: 'extra-rows', height });
  }
  return ok(lines.slice(0, height).join(''));
}

function contradictionIn(
  rules: FieldRules,
  cells: readonly number[],
  mines: readonly Cell[],
): Problem | null {
  if (mines.length > rules.mines) {
    return { code: 'contradiction', why: 'minesInFile', count: mines.length, mines: rules.mines };
  }
  const least = numbersOf(rules, mines);
  const wrong = cells.findIndex(
    (number, cell) =>
      number !== COVERED && (mines.length === rules.mines ? least[cell] !== number : least[cell] > number),
  );
  if (wrong < 0) return null;
  const cell = cellName(rules, wrong);
  return { code: 'contradiction', why: 'numberInFile', cell, shown: cells[wrong], count: least[wrong] };
}

/** Flags may be wrong, so they make a layout only if they complete one that fits the numbers. */
function readCells(rules: FieldRules, text: string, isPosition: boolean): Result<MinefieldFile> {
  const cellsOf = (symbols: string): Cell[] =>
    range(text.length).filter((cell) => symbols.includes(text[cell]));
  const cells = [...text].map((symbol) => (/\d/.test(symbol) ? Number(symbol) : COVERED));
  const [mines, flags, open] = [cellsOf('M?'), cellsOf('F'), cellsOf('012345678')];
  // A position's own screen shows what is wrong with it, to be mended. It could not show a hidden mine.
  const fault = text.includes('M') && contradictionIn(rules, cells, mines);
  if (fault) return fail(fault);

  const whole = mines.length === rules.mines ? mines : [...mines, ...flags];
  const numbers = numbersOf(rules, whole);
  const shown = { rules, cells, flags, shownMines: cellsOf('?') };
  const position = (why: Unplayable['why']): Result<MinefieldFile> =>
    ok({ ...shown, layout: null, unplayable: { why, marked: whole.length } });
  if (whole.length !== rules.mines) return position('count');
  if (open.some((cell) => numbers[cell] !== cells[cell])) return position('numbers');
  if (mines.length === 0 && open.length > 0 && text.includes('H')) return position('flags');
  return isPosition ? position('saved') : ok({ ...shown, layout: layoutOf(rules, whole) });
}

/** Reads a `.mine` file. Whether any layout fits a position's numbers is for the engine to find out. */
export function parseMineText(text: string): Result<MinefieldFile> {
  const [header = '', ...lines] = text
    .toUpperCase()
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
  const match = HEADER.exec(header);
  if (!match) return fail({ code: 'bad-header' });
  const [width, height, mines] = match.slice(1).map(Number);
  const rules = checkFieldRules({ width, height, mines });
  if (!rules.ok) return rules;
  const cells = readRows(rules.value, lines);
  return cells.ok ? readCells(rules.value, cells.value, lines.includes(POSITION_MARK.toUpperCase())) : cells;
}

const writeRows = (rules: FieldRules, symbolOf: (cell: Cell) => string): string =>
  `${rules.width}x${rules.height}x${rules.mines}\n${rowsAsText(rules, symbolOf).join('\n')}\n`;

/** What the player saw after the given step, and no mine. If the flags would pass for a layout, it says so. */
export function makeMinePosition(game: IndexedField, step = game.moves.length): string {
  const { cells } = fieldPositionOf(game, step);
  const text = writeRows(game.rules, (cell) =>
    cells[cell] !== COVERED ? String(cells[cell]) : cellMarkAt(game, cell, step) === 'flag' ? 'F' : 'H',
  );
  return unwrap(parseMineText(text)).layout ? `${text}${POSITION_MARK}\n` : text;
}

/** The board with every mine. Wrong flags are left out, or the file would not be a layout. */
export function makeMineLayout(game: IndexedField): string {
  const text = writeRows(game.rules, (cell) => {
    const isOpen = game.openedAt[cell] !== NEVER;
    if (game.numbers[cell] !== MINE) return isOpen ? String(game.numbers[cell]) : 'H';
    return isOpen ? '?' : cellMarkAt(game, cell) === 'flag' ? 'F' : 'M';
  });
  // With every mine flagged in a game under way, it would pass for a position.
  return unwrap(parseMineText(text)).layout ? text : text.replaceAll('F', 'M');
}

/** Reads a `.mbf` or `.abf` file as bytes, and any other as `.mine` text. */
export function parseMinefield(fileName: string, bytes: Uint8Array): Result<MinefieldFile> {
  if (bytes.length > MAX_MINEFIELD_BYTES) {
    return fail({ code: 'too-large', why: 'minefield', kilobytes: MAX_MINEFIELD_BYTES / 1024 });
  }
  if (/\.[am]bf$/i.test(fileName)) return parseMbf(bytes);
  const text = decodeLoosely(bytes);
  return text.ok ? parseMineText(text.value) : text;
}

function writePosition({ rules, cells, flags, shownMines }: MinefieldFile): string {
  const symbols = cells.map((number) => (number === COVERED ? 'H' : `${number}`));
  for (const flag of flags) symbols[flag] = 'F';
  for (const mine of shownMines) symbols[mine] = '?';
  return writeRows(rules, (cell) => symbols[cell]);
}

/** A position's address holds the position itself, as `.mine` text with dashes for line breaks and X for `?`. */
export const positionText = (position: MinefieldFile): string =>
  writePosition(position).trim().replaceAll('\n', '-').replaceAll('?', 'X');

/** The known mines are added afterwards, so that they never make the address a layout. */
export function readPositionText(text: string): Result<MinefieldFile> {
  const [header, ...rows] = text.split('-');
  const file = parseMineText([header, ...rows.map((row) => row.replaceAll('X', 'H'))].join('\n'));
  if (!file.ok) return file;
  const symbols = rows.join('');
  const shownMines = range(file.value.cells.length).filter((cell) => symbols[cell] === 'X');
  return ok({ ...file.value, shownMines });
}

/** `why=count&marked=3`. An address says this beside the position, which has lost the file's hidden mines. */
export function readUnplayable(query: Partial<Record<string, string>>): Unplayable | null {
  const why = UNPLAYABLE_REASONS.find((reason) => reason === query.why);
  return why && /^\d+$/.test(query.marked ?? '') ? { why, marked: Number(query.marked) } : null;
}

/** A position as a `.mine` file that opens as a position again, whatever its flags and mines add up to. */
export function makePositionFile(position: MinefieldFile): string {
  const text = writePosition(position);
  const reopened = parseMineText(text);
  return reopened.ok && reopened.value.layout ? `${text}${POSITION_MARK}\n` : text;
}
