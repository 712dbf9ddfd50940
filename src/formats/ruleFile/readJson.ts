import { isObject } from '@/formats/json';
import {
  faultAt,
  parseRelaxedJson,
  pickFields,
  textOf,
  withoutComments,
  type JsonPath,
  type Reading,
} from '@/formats/relaxedJson';
import type { Size } from '@/lib/coordinates';
import { fail, failAt, ok, type Problem, type Result } from '@/lib/result';
import { checkRules, MAX_SHIPS } from '@/rules/battleship/fleetRules';
import type { Options } from '@/rules/battleship/types';
import { LINE_BREAK } from './iniLines';
import { readLayout, skippedIn, type ShipTypeAt } from './readLayout';
import {
  DEFAULT_OPTIONS,
  DEFAULT_SIDE,
  expandFleet,
  firstTypeTooMany,
  optionNamed,
  parseBoardSize,
  parseOption,
  parseShipType,
  parseWhole,
  type RuleFile,
} from './values';
import { isShipClass, soundsLikeSetting } from './vocabulary';

const WIDTH_KEY = /^(board|grid|field)?_?(width|columns|cols|x)$/i;
const HEIGHT_KEY = /^(board|grid|field)?_?(height|rows|y)$/i;
const GROUP_KEY = /^((board|grid|field)_?)?(size|dimensions)?$|^(options|rules)$/i;

const FLEET_KEYS = ['shipTypes', 'ships', 'ship_types', 'fleet'];
const NAME_KEYS = ['name', 'ship'];
const SIZE_KEYS = ['size', 'length'];
const COUNT_KEYS = ['count', 'amount', 'quantity'];

type Fields = Record<string, unknown>;
type Settings = Size & Options;

const USUAL_SETTINGS: Settings = { width: DEFAULT_SIDE, height: DEFAULT_SIDE, ...DEFAULT_OPTIONS };

const sideNamed = (key: string): keyof Size | null =>
  WIDTH_KEY.test(key) ? 'width' : HEIGHT_KEY.test(key) ? 'height' : null;

const isSettingKey = (key: string): boolean =>
  Boolean(optionNamed(key) ?? sideNamed(key)) || GROUP_KEY.test(key);

/** Enters the board size and the options, whether they stand alone or in a group such as `board`. */
function readSettings(fields: Fields, given: Partial<Settings>, warnings: Problem[]): Reading<unknown> {
  for (const [key, value] of Object.entries(fields)) {
    if (!isSettingKey(key)) {
      warnings.push({ code: 'skipped', why: 'key', text: key });
      continue;
    }
    if (isObject(value)) {
      const group = readSettings(value, given, warnings);
      if (!group.ok) return faultAt([key], group);
      continue;
    }
    const [option, side] = [optionNamed(key), sideNamed(key)];
    const read: Result<Partial<Settings>> = option
      ? parseOption(option, textOf(value))
      : parseBoardSize(textOf(value));
    if (!read.ok) return faultAt([key], read);
    const before = Object.values(given);
    Object.assign(given, side ? { [side]: read.value[side] } : read.value);
    if (before.some((setting, index) => setting !== Object.values(given)[index])) {
      warnings.push({ code: 'replaced', why: 'setting', text: key });
    }
    const soFar = checkRules({ ...USUAL_SETTINGS, ...given, ships: [{ name: 'ship', size: 1 }] });
    if (!soFar.ok) return faultAt([key], soFar);
  }
  return ok(null);
}

/** From a list of ships, or from an object with a key for each. */
function readShipTypes(
  fleet: object,
  path: JsonPath,
  board: Size,
  warnings: Problem[],
): Reading<ShipTypeAt[]> {
  const types: ShipTypeAt[] = [];
  for (const [key, value] of Object.entries(fleet)) {
    const place = [...path, key];
    if (types.length === MAX_SHIPS)
      return faultAt(place, fail({ code: 'too-many-ships', why: 'listed', most: MAX_SHIPS }));
    const isListed = Array.isArray(fleet);
    const {
      values: [written, size, count],
      others,
    } = pickFields(isObject(value) ? value : { size: value }, [
      isListed ? NAME_KEYS : [],
      SIZE_KEYS,
      COUNT_KEYS,
    ]);
    const name = isListed ? textOf(written ?? 'ship') : key;
    warnings.push(...skippedIn(name, others));
    const type = parseShipType(board, name, textOf(size), textOf(count ?? 1));
    if (!type.ok) return faultAt(place, type);
    types.push({ ...type.value, path: place });
  }
  return ok(types);
}

/** With no list of ships, as in `{ "Tug": 2 }`, each key that could be one is taken for one. */
function guessFleet(fields: Fields, warnings: Problem[]): { fleet: Fields; rest: Fields } {
  const couldBeShip = ([key, value]: [string, unknown]): boolean =>
    !isSettingKey(key) &&
    (!soundsLikeSetting(key) || isShipClass(key)) &&
    Boolean(parseWhole(textOf(isObject(value) ? pickFields(value, [SIZE_KEYS]).values[0] : value)));
  const entries = Object.entries(fields);
  const ships = entries.filter(couldBeShip);
  for (const [key] of ships) warnings.push({ code: 'assumed', why: 'keyIsShip', text: key });
  return {
    fleet: Object.fromEntries(ships),
    rest: Object.fromEntries(entries.filter((entry) => !couldBeShip(entry))),
  };
}

function readRules(document: Fields, warnings: Problem[]): Reading<Omit<RuleFile, 'warnings'>> {
  const {
    keys: [fleetKey],
    values: [listed, layout],
    others,
  } = pickFields(document, [FLEET_KEYS, ['layout']]);
  const { fleet, rest } = fleetKey ? { fleet: listed, rest: others } : guessFleet(others, warnings);
  const path = fleetKey ? [fleetKey] : [];
  if (typeof fleet !== 'object' || !fleet || (!fleetKey && Object.keys(fleet).length === 0)) {
    return faultAt(path, fail({ code: 'no-ships', why: 'json' }));
  }
  const given: Partial<Settings> = {};
  const read = readSettings(rest, given, warnings);
  if (!read.ok) return read;
  const settings = { ...USUAL_SETTINGS, ...given };
  const types = readShipTypes(fleet, path, settings, warnings);
  if (!types.ok) return types;
  const ships = expandFleet(types.value);
  if (!ships.ok) return faultAt(types.value[firstTypeTooMany(types.value)].path, ships);
  const rules = checkRules({ ...settings, ships: ships.value });
  if (!rules.ok) return rules;

  if (layout === undefined || layout === null) return ok({ rules: rules.value });
  const placed = readLayout(rules.value, types.value, layout, warnings);
  return placed.ok ? ok({ rules: rules.value, layout: placed.value }) : placed;
}

/** The rules themselves, or the one object in the document that holds them under a name of its own. */
function readDocument(document: Fields, warnings: Problem[]): Reading<Omit<RuleFile, 'warnings'>> {
  const hasFleet = (value: unknown): value is Fields =>
    isObject(value) && pickFields(value, [FLEET_KEYS]).keys[0] !== undefined;
  const wrapped = Object.entries(document).flatMap(([key, value]) =>
    hasFleet(value) ? [{ key, value }] : [],
  );
  if (wrapped.length === 0 || pickFields(document, [FLEET_KEYS]).keys[0])
    return readRules(document, warnings);
  const [{ key, value }, another] = wrapped;
  if (another) {
    return faultAt(
      [another.key],
      fail({ code: 'no-ships', why: 'twoFleets', text: key, otherText: another.key }),
    );
  }
  warnings.push({ code: 'assumed', why: 'rulesInside', text: key });
  const outside = Object.entries(document).filter(([other]) => other !== key);
  for (const [text] of outside) if (text in value) warnings.push({ code: 'skipped', why: 'outerKey', text });
  const read = readRules({ ...Object.fromEntries(outside), ...value }, warnings);
  return read.ok ? read : faultAt([key, ...(read.path ?? [])], read);
}

export const looksLikeJson = (text: string): boolean =>
  /^\s*(?:\{|\[\s*(?:\{|\[\s*[[{\d\]]|\]))/.test(withoutComments(text.slice(0, 10_000)));

/** From JSON in the form of `sample-layout.json` to rules, and a layout where it has one. */
export function readJson(text: string): Result<RuleFile> {
  const parsed = parseRelaxedJson(text.split(LINE_BREAK).join('\n'));
  if (!parsed.ok) return parsed;
  const { value, lineOf, warnings } = parsed.value;
  const only: unknown = Array.isArray(value) && value.length === 1 ? value[0] : value;
  const document = isObject(only) ? only : {};
  if (textOf(document.format).startsWith('hindsight')) {
    return fail({ code: 'not-a-rule-file' });
  }
  const read = readDocument(document, warnings);
  if (read.ok) return ok({ ...read.value, warnings });
  const line = read.path && lineOf(read.path);
  return line ? failAt({ kind: 'line', number: line }, read) : fail(read.error);
}
