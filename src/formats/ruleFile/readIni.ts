import type { Size } from '@/lib/coordinates';
import { fail, failAt, ok, type Place, type Problem, type Result } from '@/lib/result';
import { checkRules } from '@/rules/battleship/fleetRules';
import type { Options } from '@/rules/battleship/types';
import { readStatements, unquote } from './iniLines';
import { interpret, SIDES, type IniEntry, type Meaning, type WrittenShip } from './iniMeaning';
import {
  DEFAULT_OPTIONS,
  DEFAULT_SIDE,
  expandFleet,
  firstTypeTooMany,
  parseBoardSize,
  parseOption,
  parseShipType,
  type RuleFile,
  type ShipType,
} from './values';
import { isFleetKey, isShipClass, withoutShipPrefix } from './vocabulary';

interface ListedShip extends WrittenShip {
  line: number;
  /** For a ship described over several lines: what they call it, and which fields they have given. */
  owner?: string;
  fields?: Set<string>;
}

interface Findings {
  board: Partial<Size>;
  boardLine: number;
  options: Options;
  /** The last line that switched on salvo or another shot, which exclude each other. */
  turnRuleLine: number;
  ships: ListedShip[];
  warnings: Problem[];
}

const onLine = (number: number): Place => ({ kind: 'line', number });

function warn({ warnings }: Findings, line: number, warning: Problem): void {
  warnings.push({ ...warning, places: [onLine(line)] });
}

function noteBoard(found: Findings, { line, text, value, meaning }: IniEntry): Result<unknown> {
  const size = parseBoardSize(unquote(value));
  if (!size.ok) return size;
  const sides = SIDES.filter((side) => meaning.is === 'board' || meaning.is === side);
  if (sides.some((side) => found.board[side] && found.board[side] !== size.value[side])) {
    warn(found, line, { code: 'replaced', why: 'size', text, line: found.boardLine });
  }
  if (meaning.is === 'board' && meaning.guessed) {
    warn(found, line, { code: 'assumed', why: 'lineIsBoard', text });
  }
  for (const side of sides) found.board[side] = size.value[side];
  found.boardLine = line;
  return size;
}

function noteField({ ships }: Findings, { line, value }: IniEntry, meaning: Meaning & { is: 'field' }): void {
  const owner = meaning.owner.toLowerCase();
  let ship = ships.findLast((other) => (other.owner ?? other.name.toLowerCase()) === owner);
  if (!ship || (ship.fields ?? new Set(['name', 'size'])).has(meaning.field)) {
    const name = isFleetKey(owner) ? 'ship' : withoutShipPrefix(meaning.owner);
    ship = { name, line, owner, fields: new Set() };
    ships.push(ship);
  }
  ship.fields?.add(meaning.field);
  ship[meaning.field] = unquote(value);
  if (meaning.field === 'size') ship.line = line;
}

function note(found: Findings, entry: IniEntry): Result<unknown> {
  const { line, text, value, meaning } = entry;
  switch (meaning.is) {
    case 'unknown':
      warn(found, line, { code: 'skipped', why: 'line', text });
      return ok(null);
    case 'option': {
      const option = parseOption(meaning.option, unquote(value));
      if (!option.ok) return option;
      Object.assign(found.options, option.value);
      if (option.value.salvo || option.value.shootAgain) found.turnRuleLine = line;
      return option;
    }
    case 'ships':
      if (meaning.certainty === 'guessed') warn(found, line, { code: 'assumed', why: 'lineIsShip', text });
      found.ships.push(...meaning.ships.map((ship) => ({ ...ship, line })));
      return ok(null);
    case 'field':
      return ok(noteField(found, entry, meaning));
    default:
      return noteBoard(found, entry);
  }
}

function boardOf({ board: { width, height }, warnings }: Findings): Size {
  const side = width ?? height ?? DEFAULT_SIDE;
  if (!width || !height) warnings.push({ code: 'assumed', why: 'squareBoard', side });
  return { width: width ?? side, height: height ?? side };
}

/** "Carrier 5" is plain among its like. "PT 10" is not, and nor is "Destroyer 2" beside "Carrier, 5". */
const mayHaveNumberInName = (ship: ListedShip, fleet: readonly ListedShip[]): boolean =>
  !isShipClass(ship.name) || fleet.some(({ unparted }) => !unparted);

function assemble(found: Findings): Result<RuleFile> {
  const board = boardOf(found);
  const boardAlone = parseShipType(board, 'ship', '1', '1');
  if (!boardAlone.ok) return failAt(onLine(found.boardLine), boardAlone);

  const types: ShipType[] = [];
  for (const ship of found.ships) {
    const { name, size = '', count = '1', line, unparted } = ship;
    const type = parseShipType(board, name, size, count);
    if (!type.ok)
      return failAt(onLine(line), unparted ? failAt({ kind: 'text', text: unparted }, type) : type);
    if (unparted && mayHaveNumberInName(ship, found.ships)) {
      warn(found, line, { code: 'assumed', why: 'numberIsSize', text: unparted });
    }
    types.push(type.value);
    if (ship.extra) warn(found, line, { code: 'skipped', why: 'afterSize', text: ship.extra });
    if (type.value.count !== 1 && !ship.fields) {
      warn(found, line, { code: 'assumed', why: 'numberIsCount', written: count, name });
    }
  }
  const ships = expandFleet(types);
  if (!ships.ok) return failAt(onLine(found.ships[firstTypeTooMany(types)].line), ships);
  if (ships.value.length === 0) return fail({ code: 'no-ships', why: 'ini' });
  const rules = checkRules({ ...board, ships: ships.value, ...found.options });
  if (rules.ok) return ok({ rules: rules.value, warnings: found.warnings });
  return rules.error.code === 'bad-options' ? failAt(onLine(found.turnRuleLine), rules) : rules;
}

export function readIni(text: string): Result<RuleFile> {
  const statements = readStatements(text);
  if (!statements.ok) return statements;
  const found: Findings = {
    board: {},
    boardLine: 0,
    options: { ...DEFAULT_OPTIONS },
    turnRuleLine: 0,
    ships: [],
    warnings: [],
  };
  for (const entry of interpret(statements.value)) {
    if (entry.value === '' && entry.meaning.is !== 'unknown') {
      return fail({ code: 'no-value', line: entry.line, text: entry.text });
    }
    const noted = note(found, entry);
    if (!noted.ok) return failAt(onLine(entry.line), noted);
  }
  return assemble(found);
}
