import type { Size } from '../../lib/coordinates';
import { ok } from '../../lib/result';
import { quoted } from '../../lib/words';
import { checkRules, MAX_SHIPS } from '../../rules/battleship/checkRules';
import type { Options } from '../../rules/battleship/types';
import { isObject } from '../json';
import { fault, faultAt, textOf, type Reading } from './documentFault';
import { expandFleet, firstTypeTooMany, type ShipType } from './expandFleet';
import { parseBoardSize, parseShipCount, parseShipSize } from './numbers';
import { optionNamed, parseOption } from './options';
import { readLayout } from './readLayout';
import { DEFAULT_OPTIONS, DEFAULT_SIDE, type RuleFile } from './types';

const WIDTH_KEY = /^(board|grid|field)?_?(width|columns|cols|x)$/i;
const HEIGHT_KEY = /^(board|grid|field)?_?(height|rows|y)$/i;
const GROUP_KEY = /^((board|grid|field)_?)?(size|dimensions)?$|^(options|rules)$/i;

type Settings = Size & Options;

/** Enters the board size and the options, whether they stand alone or in a group such as `board`. */
function readSettings(fields: object, settings: Settings, warnings: string[]): Reading<unknown> {
  for (const [key, value] of Object.entries(fields)) {
    const option = optionNamed(key);
    const side = WIDTH_KEY.test(key) ? 'width' : HEIGHT_KEY.test(key) ? 'height' : null;
    if (!option && !side && !GROUP_KEY.test(key)) {
      warnings.push(`Skipped ${quoted(key)}, which is not a board size, a ship or an option.`);
      continue;
    }
    if (isObject(value)) {
      const group = readSettings(value, settings, warnings);
      if (!group.ok) return faultAt([key], group);
      continue;
    }
    const read = option ? parseOption(option, textOf(value)) : parseBoardSize(textOf(value));
    if (!read.ok) return faultAt([key], read);
    Object.assign(settings, side ? { [side]: (read.value as Size).width } : read.value);
    const soFar = checkRules({ ...settings, ships: [{ name: 'ship', size: 1 }] });
    if (!soFar.ok) return faultAt([key], soFar);
  }
  return ok(null);
}

function readShipTypes(shipTypes: object, settings: Settings): Reading<ShipType[]> {
  const entries = Object.entries(shipTypes);
  if (entries.length > MAX_SHIPS) {
    return fault(
      ['shipTypes', entries[MAX_SHIPS][0]],
      'too-many-ships',
      `There are more than ${MAX_SHIPS} ships.`,
    );
  }
  const types: ShipType[] = [];
  for (const [key, value] of entries) {
    const fields: Record<string, unknown> = isObject(value) ? value : { size: value };
    const name = Array.isArray(shipTypes) ? textOf(fields.name ?? fields.ship ?? 'ship') : key;
    const path = ['shipTypes', key];
    const size = parseShipSize(name, textOf(fields.size ?? fields.length));
    if (!size.ok) return faultAt(path, size);
    const count = parseShipCount(name, textOf(fields.count ?? fields.amount ?? fields.quantity ?? 1));
    if (!count.ok) return faultAt(path, count);
    const type = { name, size: size.value, count: count.value };
    const alone = checkRules({ ...settings, ships: [type] });
    if (!alone.ok) return faultAt(path, alone);
    types.push(type);
  }
  return ok(types);
}

/** From parsed JSON in the form of `sample-layout.json` to rules, and a layout where it has one. */
export function readFleetDocument(document: unknown): Reading<RuleFile> {
  const { shipTypes, ships, layout, ...rest } = isObject(document)
    ? document
    : ({} as Record<string, unknown>);
  const fleet = shipTypes ?? ships;
  if (typeof fleet !== 'object' || !fleet) {
    return fault(
      ['shipTypes'],
      'no-ships',
      'There are no ships: "shipTypes" is missing or is not an object.',
    );
  }
  const settings: Settings = { width: DEFAULT_SIDE, height: DEFAULT_SIDE, ...DEFAULT_OPTIONS };
  const warnings: string[] = [];
  const read = readSettings(rest, settings, warnings);
  if (!read.ok) return read;
  const types = readShipTypes(fleet, settings);
  if (!types.ok) return types;
  const expanded = expandFleet(types.value);
  if (!expanded.ok)
    return faultAt(['shipTypes', Object.keys(fleet)[firstTypeTooMany(types.value)]], expanded);
  const rules = checkRules({ ...settings, ships: expanded.value });
  if (!rules.ok) return rules;

  if ((layout ?? null) === null) return ok({ rules: rules.value, warnings });
  const placed = readLayout(rules.value, types.value, layout);
  return placed.ok ? ok({ rules: rules.value, layout: placed.value, warnings }) : placed;
}
