import type { Options } from '@/rules/battleship/types';
import { unquote, type Statement } from './iniLines';
import { optionNamed, parseWhole } from './values';
import * as words from './vocabulary';

/** A ship as a file writes it. Its numbers are checked later, all in one place. */
export interface WrittenShip {
  name: string;
  size?: string;
  count?: string;
  /** Words after the size that mean nothing here. */
  extra?: string;
  /** Where only a space or a dash parts the size from the name, as in "PT 10": the two as written. */
  unparted?: string;
}

const FIELD = /(?:"(?:\\.|[^"\\])*"|[^,:=|])+/gs;
const STARTS_AS_NUMBER = /^[+−-]?\.?\d/;

const fieldsOf = (text: string): string[] => (text.match(FIELD) ?? []).map((field) => field.trim());

const isNumber = (field: string): boolean => /^[+−-]?[\d.]+$/.test(field) || parseWhole(field) !== null;

/** `5`, `5 x2`, `(5)`, or `5, 2` for two ships of five cells. */
function readSize(text: string): Omit<WrittenShip, 'name'> {
  const [first = '', ...rest] = fieldsOf(text).map(unquote);
  const [, size = first, times] = /^\(?([^()]*?)\)?(?: ?[x×*] ?(\d+))?$/i.exec(first) ?? [];
  const count = times ?? (/^x?\d+$/i.test(rest[0] ?? '') ? rest.shift()!.replace(/x/i, '') : undefined);
  return { size, count, extra: rest.join(', ') || undefined };
}

/** `Carrier, 5`, `Carrier 5`, `Carrier (5)` or `5, Carrier`. A lone size takes the fallback name. */
function readShip(value: string, fallbackName: string): WrittenShip {
  // Spaced from the name but not within itself, this comma is a decimal one.
  const decimal = /^([^,]+), (\d+,\d+)$/.exec(value);
  if (decimal) return { name: unquote(decimal[1]), size: decimal[2] };

  const inner = value.replace(/^[([{](.*)[)\]}]$/s, '$1');
  const fields = fieldsOf(/^"[^"]*, ?\d+"$/.test(inner) ? unquote(inner) : inner);
  const [first = '', second] = fields;
  const named = (name: string, sizeFields: string[]): WrittenShip => ({
    name: unquote(name) || fallbackName,
    ...readSize(sizeFields.join(',')),
  });

  if (second === undefined && isNumber(first)) return named('', fields);
  if (isNumber(first) && !STARTS_AS_NUMBER.test(second)) return named(second, [first, ...fields.slice(2)]);
  if (second !== undefined) {
    // The name may have commas of its own: the size is the first number after it.
    const sizeAt = Math.max(
      1,
      fields.findIndex((field, index) => index > 0 && STARTS_AS_NUMBER.test(field)),
    );
    return named(fields.slice(0, sizeAt).join(', '), fields.slice(sizeAt));
  }
  const spaced = /^(.*?\S)(?: [-–] | ?(?=\()|-| )(\(?[+−-]?[\d.]+(?: ?[a-z]+)?\)?(?: ?[x×] ?\d+)?)$/is.exec(
    first,
  );
  if (spaced) {
    const isUnparted = /^[ -]\d+$/.test(first.slice(spaced[1].length)) && !/["”']$/.test(spaced[1]);
    return { ...named(spaced[1], [spaced[2]]), ...(isUnparted && { unparted: first }) };
  }
  const sizeFirst = /^(\d+) (\D.*)$/s.exec(first);
  return sizeFirst ? { ...named(sizeFirst[2], [sizeFirst[1]]), unparted: first } : named(first, []);
}

/** `5, 4, 3`, `Carrier 5, Cruiser 3` or `Carrier, 5, Cruiser, 3`. */
function readFleet(value: string): WrittenShip[] {
  const list = unquote(value).replace(/^[([{] ?| ?[)\]}]$/g, '');
  if (/^[\d\s,.+-]*$/.test(list)) return list.split(/[ ,]+/).map((size) => ({ name: 'ship', size }));
  return list
    .replace(/(\d\)?) ?[,|] ?(?=[^\d ])/g, '$1\0')
    .split('\0')
    .map((item) => readShip(item, 'ship'));
}

/** How sure it is that a line is a ship: it says so, its name does, or it merely could be one. */
type Certainty = 'stated' | 'named' | 'guessed';

export type Meaning =
  | { is: 'option'; option: keyof Options }
  | { is: 'board'; guessed: boolean }
  | { is: 'width' | 'height' | 'unknown' }
  | { is: 'ships'; ships: WrittenShip[]; certainty: Certainty }
  | { is: 'field'; owner: string; field: words.ShipField };

const UNKNOWN: Meaning = { is: 'unknown' };

const isAboutShips = (section: string): boolean => words.isFleetKey(section) || words.isShipKey(section);

const ships = (certainty: Certainty, ...written: WrittenShip[]): Meaning => ({
  is: 'ships',
  ships: written,
  certainty,
});

function boardMeaning(key: string, section: string): Meaning | null {
  const namesBoard = words.wordsOf(key).length > 1 || !words.splitShipField(key);
  const isElsewhere = section !== '' && !words.isBoardKey(section) && words.soundsLikeSetting(section);
  const describesShip = isAboutShips(section) || words.soundsLikeShip(section);
  if (isElsewhere && !/board|grid/i.test(key)) return null;
  if (describesShip && key.length === 1) return null;
  if (words.isWidthKey(key)) return { is: 'width' };
  if (words.isHeightKey(key)) return { is: 'height' };
  if (words.isBoardKey(key) && (namesBoard || !describesShip)) return { is: 'board', guessed: false };
  return null;
}

/** `Carrier = 5`, where nothing but the name and the section says that it is a ship. */
function bareShipMeaning(key: string, value: string, section: string): Meaning {
  const ship = { name: words.withoutShipPrefix(key), ...readSize(value) };
  const isSetting = words.soundsLikeSetting(key) && !words.isShipClass(key);
  const hasNumber = /^\W{0,2}\d/.test(value);
  const hasNameAndSize = !hasNumber && /\D[, ]\d+$/.test(value);
  if (isSetting || key === '') return UNKNOWN;
  if (isAboutShips(section) && hasNameAndSize) return ships('stated', readShip(value, key));
  if (isAboutShips(section)) return ships('stated', ship);
  if (words.isShipClass(key) || (words.soundsLikeShip(key) && hasNumber)) return ships('named', ship);
  if (section !== '' || words.soundsLikeShip(key)) return UNKNOWN;
  if (hasNameAndSize) return ships('guessed', readShip(value, key));
  return parseWhole(unquote(value)) ? ships('guessed', ship) : UNKNOWN;
}

/** What a statement says, going by its words and the section that it stands in. */
function meaningOf({ key, value, text }: Statement, section: string, followsField: boolean): Meaning {
  const option = optionNamed(key);
  if (option) return { is: 'option', option };
  if (words.isShipKey(key) && /\d$/.test(key) && /^\D+$/.test(value))
    return { is: 'field', owner: key, field: 'name' };
  if (words.isShipKey(key)) return ships('stated', readShip(value, key));
  if (words.isShipCountKey(key)) return UNKNOWN;
  if (words.isFleetKey(key)) {
    // "Ships: 5" says how many there are.
    return parseWhole(value) === null ? ships('stated', ...readFleet(value)) : UNKNOWN;
  }
  const board = boardMeaning(key, section);
  if (board) return board;
  const couldBeBoard = !isAboutShips(section) && !words.soundsLikeShip(key) && !words.soundsLikeSetting(key);
  if (couldBeBoard && /^\d+ ?[x×] ?\d+$/i.test(value)) return { is: 'board', guessed: true };

  const field = words.splitShipField(key);
  if (!field) {
    const isProse = key === text && !words.isShipClass(key);
    return isProse ? UNKNOWN : bareShipMeaning(key, value, section);
  }
  const owner = field.owner || section;
  // Under [Ships], and before any ship is named, a count is of the whole fleet.
  if (field.field === 'count' && words.isFleetKey(owner) && !followsField) return UNKNOWN;
  const isShip = isAboutShips(section) || words.soundsLikeShip(owner);
  return isShip && (!words.soundsLikeSetting(owner) || words.isShipClass(owner))
    ? { is: 'field', owner, field: field.field }
    : UNKNOWN;
}

export const SIDES = ['width', 'height'] as const;

export interface IniEntry extends Statement {
  meaning: Meaning;
}

function entriesOf(statements: Statement[]): IniEntry[] {
  const entries: IniEntry[] = [];
  let section = '';
  for (const statement of statements) {
    const followsField = entries.at(-1)?.meaning.is === 'field';
    if (statement.heading) section = statement.key;
    else if (statement === statements[0] && /^\d+(?:,| |, )\d+$/.test(statement.text)) {
      entries.push({ ...statement, value: statement.text, meaning: { is: 'board', guessed: true } });
    } else entries.push({ ...statement, meaning: meaningOf(statement, section, followsField) });
  }
  return entries;
}

/** Beside a width, a board's "length" is its height, and beside a height it is its width. */
function withLengthAsSide(entries: IniEntry[]): IniEntry[] {
  const missing = SIDES.filter((side) => !entries.some(({ meaning }) => meaning.is === side));
  return entries.map((entry) =>
    missing.length === 1 && entry.meaning.is === 'board' && /length/i.test(entry.key)
      ? { ...entry, meaning: { is: missing[0] } }
      : entry,
  );
}

/** A guess stands only where the file does not say the same thing plainly elsewhere. */
function withoutWeakGuesses(entries: IniEntry[]): IniEntry[] {
  const statesShips = entries.some(({ meaning }) => meaning.is === 'ships' && meaning.certainty === 'stated');
  const statesBoard = entries.some(
    ({ meaning }) => meaning.is === 'width' || (meaning.is === 'board' && !meaning.guessed),
  );
  const isOverruled = (meaning: Meaning): boolean =>
    meaning.is === 'ships'
      ? statesShips && meaning.certainty === 'guessed'
      : meaning.is === 'board' && statesBoard && meaning.guessed;
  return entries.map((entry) =>
    isOverruled(entry.meaning) ? { ...entry, meaning: { is: 'unknown' } } : entry,
  );
}

/** Each statement with its meaning, in the light of the whole file. */
export const interpret = (statements: Statement[]): IniEntry[] =>
  withoutWeakGuesses(withLengthAsSide(entriesOf(statements)));
