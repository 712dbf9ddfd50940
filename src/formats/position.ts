import * as z from 'zod/mini';
import { cellCount, cellName, MAX_SIDE, parseCell, type Cell } from '@/lib/coordinates';
import { fail, failAt, ok, type Problem, type Result } from '@/lib/result';
import { checkRules } from '@/rules/battleship/fleetRules';
import { checkPlacement, shipCells } from '@/rules/battleship/placement';
import { CLASSIC } from '@/rules/battleship/presets';
import {
  ANNOUNCE_RULES,
  OUTCOMES,
  type Announce,
  type EveryRule,
  type Placement,
  type Position,
  type Report,
  type Rules,
} from '@/rules/battleship/types';
import { isObject, marksOf, readShape } from './json';
import { fleetOf, listOf, textSchema } from './record/schema';
import {
  MAX_DOCUMENT_LENGTH,
  parseRelaxedJson,
  timesIn,
  withoutComments,
  withoutFences,
} from './relaxedJson';
import { parseWhole } from './ruleFile/values';

const inAnyCase = textSchema.check(z.trim(), z.toLowerCase());

/** Spreadsheets and forms write numbers as text. */
const number = z.pipe(
  z.transform((value) => (typeof value === 'string' ? (parseWhole(value) ?? value) : value)),
  z.number(),
);

const shipSchema = z.object({ name: textSchema, size: number });

const shotSchema = z.object({
  at: textSchema,
  result: z.pipe(inAnyCase, z.enum(OUTCOMES)),
  ship: z.nullish(textSchema),
  cells: z.nullish(listOf(textSchema, MAX_SIDE)),
});

/** Whose turn it is makes no odds to where the ships lie, so those rules are left out. */
const positionSchema = z.object({
  width: number,
  height: number,
  touching: z.nullish(z.union([z.boolean(), z.stringbool()])),
  announce: z.nullish(z.pipe(inAnyCase, z.enum(ANNOUNCE_RULES))),
  ships: fleetOf(shipSchema),
  shots: listOf(shotSchema, MAX_SIDE ** 2),
  weights: z.nullish(listOf(z.pipe(z.union([z.number(), textSchema]), z.coerce.number()), MAX_SIDE ** 2)),
} satisfies Omit<EveryRule, 'salvo' | 'shootAgain'> & { shots: unknown; weights: unknown });

type WrittenShot = z.infer<typeof shotSchema>;

function announceShownBy(shots: readonly WrittenShot[]): Announce {
  if (shots.some(({ result, ship }) => result === 'hit' && ship)) return 'hits';
  return shots.some(({ result, cells }) => result === 'sunk' && !cells) ? 'name' : 'outline';
}

function findShip({ ships }: Rules, name: string): Result<number> {
  const plain = (text: string): string => text.normalize().trim().toLowerCase();
  const exact = ships.findIndex((ship) => ship.name === name);
  const ship = exact >= 0 ? exact : ships.findIndex((other) => plain(other.name) === plain(name));
  return ship >= 0 ? ok(ship) : fail({ code: 'unknown-ship', why: 'inPosition', text: name });
}

function readWreck(rules: Rules, ship: number, names: readonly string[]): Result<Placement> {
  const cells: Cell[] = [];
  for (const name of names) {
    const cell = parseCell(rules, name);
    if (!cell.ok) return cell;
    cells.push(cell.value);
  }
  cells.sort((a, b) => a - b);
  const direction = cells[1] - cells[0] === rules.width ? 'v' : 'h';
  const wreck: Placement = { at: cellName(rules, cells[0] ?? 0), direction };
  if (shipCells(rules, ship, wreck).join() === cells.join() && checkPlacement(rules, [], ship, wreck).ok) {
    return ok(wreck);
  }
  const { name, size } = rules.ships[ship];
  return fail({ code: 'bad-wreck', ship: name, size });
}

function readReport(rules: Rules, { at, result: outcome, ship: name, cells }: WrittenShot): Result<Report> {
  const target = parseCell(rules, at);
  if (!target.ok) return target;
  const cell = cellName(rules, target.value);
  if (outcome !== 'sunk' && cells?.length) return fail({ code: 'bad-report', why: 'cellsWithoutSinking' });
  if (!name) {
    return outcome === 'sunk'
      ? fail({ code: 'bad-report', why: 'sinkingWithoutShip' })
      : ok({ cell, outcome });
  }
  if (outcome === 'miss') return fail({ code: 'bad-report', why: 'missWithShip' });
  const ship = findShip(rules, name);
  if (!ship.ok) return ship;
  if (outcome === 'hit' || !cells) return ok({ cell, outcome, ship: ship.value });
  const wreck = readWreck(rules, ship.value, cells);
  return wreck.ok ? ok({ cell, outcome, ship: ship.value, wreck: wreck.value }) : wreck;
}

/** Beyond this, the weight of a whole layout could pass what a double holds. */
const MAX_WEIGHT_RATIO = 1_000_000;

function checkWeights(rules: Rules, weights: number[]): Result<number[]> {
  const cells = cellCount(rules);
  if (weights.length !== cells)
    return fail({ code: 'bad-weights', why: 'count', cells, given: weights.length });
  const empty = weights.findIndex((weight) => weight <= 0);
  if (empty >= 0) return fail({ code: 'bad-weights', why: 'notPositive', cell: cellName(rules, empty) });
  return Math.max(...weights) > MAX_WEIGHT_RATIO * Math.min(...weights)
    ? fail({ code: 'bad-weights', why: 'spread', most: MAX_WEIGHT_RATIO })
    : ok(weights);
}

type Warn = (warning: Problem) => void;

function warnOfUnknownKeys(
  objects: unknown,
  known: object,
  owner: 'position' | 'ship' | 'shot',
  warn: Warn,
): void {
  for (const object of Array.isArray(objects) ? objects : [objects]) {
    for (const key in isObject(object) ? object : {}) {
      if (!Object.hasOwn(known, key)) warn({ code: 'skipped', why: 'keyOfPosition', text: key, owner });
    }
  }
}

/** Checks each shot by itself. Whether the shots agree with each other is for the engine to find. */
function readPosition(value: unknown, warn: Warn): Result<Position> {
  // A collection may wrap each position with notes of its own.
  const written = isObject(value) ? (value.position ?? value) : value;
  const parsed = readShape(positionSchema, written);
  if (!parsed.ok) return fail({ code: 'not-a-position', cause: parsed.error });
  if (written !== value) warnOfUnknownKeys(value, { position: null }, 'position', warn);
  warnOfUnknownKeys(written, positionSchema.shape, 'position', warn);
  warnOfUnknownKeys(Object(written).ships, shipSchema.shape, 'ship', warn);
  warnOfUnknownKeys(Object(written).shots, shotSchema.shape, 'shot', warn);

  const { width, height, touching, announce, ships, shots, weights } = parsed.value;
  const rules = checkRules({
    ...CLASSIC,
    width,
    height,
    ships,
    touching: touching ?? CLASSIC.touching,
    announce: announce ?? announceShownBy(shots),
  });
  if (!rules.ok) return rules;

  const reports: Report[] = [];
  for (const shot of shots) {
    const report = readReport(rules.value, shot);
    if (!report.ok) return failAt({ kind: 'shot', number: reports.length + 1 }, report);
    reports.push(report.value);
  }
  const checked = weights && checkWeights(rules.value, weights);
  if (checked && !checked.ok) return checked;
  return ok({ rules: rules.value, reports, ...(checked && { weights: checked.value }) });
}

/** Room for a long list. The largest single position is under 1 MB. */
export const MAX_POSITION_BYTES = 64_000_000;

const MAX_WARNINGS = 20;

interface ListedPosition {
  /** Where it is in a file of several. */
  place?: { kind: 'position' | 'line'; number: number };
  position: Position;
}

/**
 * The outermost objects in a file, or in its list, one at a time so that a bad one ends the reading.
 * Anything but punctuation and comments between them comes out too, to be refused.
 */
function* piecesOf(text: string, isList: boolean): Generator<{ line: number; piece: string }> {
  let [start, line] = [0, 1];
  function* cutAt(end: number, isValue = false): Generator<{ line: number; piece: string }> {
    const piece = text.slice(start, end);
    if (isValue || /[^\s,;[\]]/.test(withoutComments(piece))) yield { line, piece };
    line += timesIn(piece, '\n');
    start = end;
  }
  for (const { symbol, index, depth } of marksOf(text)) {
    if (index - start > MAX_DOCUMENT_LENGTH) return yield { line, piece: text.slice(start) };
    if (depth !== Number(isList) || symbol === ',') continue;
    yield* symbol === '{' || symbol === '[' ? cutAt(index) : cutAt(index + 1, true);
  }
  yield* cutAt(text.length);
}

function isClosed(text: string): boolean {
  for (const { symbol, depth } of marksOf(text)) if (symbol === ']' && depth === 0) return true;
  return false;
}

/** One position, a list of them, or one a line. `warn` is told once of each kind of thing that is skipped. */
export function parsePositions(source: string, warn: Warn = () => {}): Result<ListedPosition[]> {
  if (source.length > MAX_POSITION_BYTES) {
    return fail({ code: 'too-large', why: 'positions', megabytes: MAX_POSITION_BYTES / 1e6 });
  }
  const text = withoutFences(source.replace(/\r\n?/g, '\n'));
  const [opening] = marksOf(text);
  const isList = opening?.symbol === '[';
  const [, second] = isList ? [] : piecesOf(text, isList);
  const warnings = new Map<string, Problem>();
  const note = (warning: Problem): void => {
    if (warnings.size < MAX_WARNINGS) warnings.set(JSON.stringify(warning), warning);
  };

  const positions: ListedPosition[] = [];
  for (const { line, piece } of piecesOf(text, isList)) {
    const place: ListedPosition['place'] = isList
      ? { kind: 'position', number: positions.length + 1 }
      : second && { kind: 'line', number: line };
    const parsed = parseRelaxedJson(piece, line);
    if (!parsed.ok) return parsed;
    parsed.value.warnings.forEach(note);
    const position = readPosition(parsed.value.value, note);
    if (!position.ok) return place ? failAt(place, position) : position;
    positions.push({ place, position: position.value });
  }
  if (isList && !isClosed(text)) return fail({ code: 'bad-json', why: 'openList' });
  for (const warning of warnings.values()) warn(warning);
  if (warnings.size === MAX_WARNINGS) warn({ code: 'more-warnings', why: 'uncounted' });
  return positions.length > 0 ? ok(positions) : fail({ code: 'no-position' });
}

export function parsePosition(text: string, warn?: Warn): Result<Position> {
  const positions = parsePositions(text, warn);
  if (!positions.ok) return positions;
  const { length } = positions.value;
  if (length === 1) return ok(positions.value[0].position);
  return fail({ code: 'several-positions', count: length });
}

export function writeShot(rules: Rules, { cell, outcome, ship, wreck }: Report): WrittenShot {
  if (ship === undefined) return { at: cell, result: outcome };
  const cells = wreck && shipCells(rules, ship, wreck).map((part) => cellName(rules, part));
  return { at: cell, result: outcome, ship: rules.ships[ship].name, cells };
}

/** A ship or a shot to a line, so that a person can edit the file. */
export function makePosition({ rules, reports, weights }: Position): string {
  const list = (items: object[]): string =>
    `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join()}${items.length > 0 ? '\n  ' : ''}]`;
  return `{
  "width": ${rules.width},
  "height": ${rules.height},
  "touching": ${rules.touching},
  "announce": "${rules.announce}",
  "ships": ${list(rules.ships.map(({ name, size }) => ({ name, size })))},
  "shots": ${list(reports.map((report) => writeShot(rules, report)))}${weights ? `,\n  "weights": ${JSON.stringify(weights)}` : ''}
}
`;
}
