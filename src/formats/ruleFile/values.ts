import type { Size } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import { fail, ok, type Problem, type Result } from '@/lib/result';
import { checkRules, MAX_SHIPS, numberRepeats } from '@/rules/battleship/fleetRules';
import {
  ANNOUNCE_RULES,
  type EveryOption,
  type Layout,
  type Options,
  type Rules,
  type Ship,
} from '@/rules/battleship/types';

export interface RuleFile {
  rules: Rules;
  layout?: Layout;
  /** Each thing that was skipped or assumed. */
  warnings: Problem[];
}

export const MAX_RULE_FILE_BYTES = 1024 * 1024;

/** What a file means when it does not say. */
export const DEFAULT_SIDE = 10;
export const DEFAULT_OPTIONS: Options = {
  touching: true,
  salvo: false,
  shootAgain: false,
  announce: 'outline',
};

const WHOLE_NUMBER = /^\+?(\d+)(?:\.0*)?(?: ?(?:cells?|squares?|tiles?|spaces?|holes?|long))?$/i;

export function parseWhole(text: string): number | null {
  const digits = WHOLE_NUMBER.exec(text.normalize('NFKC').trim())?.[1];
  return digits === undefined ? null : Number(digits);
}

function parseShipSize(name: string, text: string): Result<number> {
  const size = parseWhole(text);
  if (size) return ok(size);
  if (text === '') return fail({ code: 'bad-ship-size', why: 'notGiven', name });
  return fail({ code: 'bad-ship-size', why: 'unreadable', name, text });
}

function parseShipCount(name: string, text: string): Result<number> {
  const count = parseWhole(text);
  if (count !== null) return ok(count);
  return fail({ code: 'bad-ship-count', name, text });
}

/** `12x8`, `12 by 8`, `(12, 8)`, or one number for a square. The second "x" is Cyrillic. */
export function parseBoardSize(text: string): Result<Size> {
  const sides = text
    .replace(/^[([{]|[)\]}]$/g, '')
    .trim()
    .split(/ ?(?:[xх×✕*,:/|]|by) ?| (?=\d)/i)
    .map(parseWhole);
  const [width, height = width] = sides;
  if (width && height && sides.length <= 2) return ok({ width, height });
  return fail({ code: 'bad-board', why: 'unreadableSize', text });
}

const OPTION_KEYS: EveryOption<RegExp> = {
  touching: /^(allow|ships?|boats?)?(can|may)?(touch|touching|adjacent)(ships|allowed)?$/,
  salvo: /^salvo(mode)?$/,
  shootAgain: /^((shoot|fire)again|(extra|another)(shot|turn))((on|after)a?hit)?$/,
  announce: /^announce$/,
};

export function optionNamed(key: string): keyof Options | undefined {
  const joined = key.toLowerCase().replace(/[ _.-]/g, '');
  return (Object.keys(OPTION_KEYS) as (keyof Options)[]).find((option) => OPTION_KEYS[option].test(joined));
}

export function parseOption(option: keyof Options, text: string): Result<Partial<Options>> {
  const word = text.toLowerCase();
  if (option === 'announce') {
    const announce = ANNOUNCE_RULES.find((rule) => rule === word);
    if (announce) return ok({ announce });
    return fail({ code: 'bad-option', why: 'notAChoice', option, choices: [...ANNOUNCE_RULES], text });
  }
  if (/^(yes|y|true|on|1|enabled|allowed)$/.test(word)) return ok({ [option]: true });
  if (/^(no|n|false|off|0|disabled)$/.test(word)) return ok({ [option]: false });
  return fail({ code: 'bad-option', why: 'notYesOrNo', option, text });
}

export interface ShipType extends Ship {
  count: number;
}

/** Checks a type of ship by itself, so that a fault can be given its line. */
export function parseShipType(board: Size, name: string, size: string, count: string): Result<ShipType> {
  const cells = parseShipSize(name, size);
  if (!cells.ok) return cells;
  const copies = parseShipCount(name, count);
  if (!copies.ok) return copies;
  const type = { name, size: cells.value, count: copies.value };
  const alone = checkRules({ ...board, ...DEFAULT_OPTIONS, ships: [type] });
  return alone.ok ? ok(type) : alone;
}

/** The index of the type that takes a fleet over the limit. */
export function firstTypeTooMany(types: readonly ShipType[]): number {
  let total = 0;
  return types.findIndex(({ count }) => (total += count) > MAX_SHIPS);
}

/** One uniquely named ship for each that the types ask for, in their order. */
export function expandFleet(types: readonly ShipType[]): Result<Ship[]> {
  const total = sum(types.map(({ count }) => count));
  if (total > MAX_SHIPS) return fail({ code: 'too-many-ships', count: total, most: MAX_SHIPS });
  return ok(
    numberRepeats(types.flatMap(({ name, size, count }) => range(count).map(() => ({ name, size })))),
  );
}
