import { unquote } from './iniLines';
import { parseWhole } from './values';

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
export function readSize(text: string): Omit<WrittenShip, 'name'> {
  const [first = '', ...rest] = fieldsOf(text).map(unquote);
  const [, size = first, times] = /^\(?([^()]*?)\)?(?: ?[x×*] ?(\d+))?$/i.exec(first) ?? [];
  const count = times ?? (/^x?\d+$/i.test(rest[0] ?? '') ? rest.shift()!.replace(/x/i, '') : undefined);
  return { size, count, extra: rest.join(', ') || undefined };
}

/** `Carrier, 5`, `Carrier 5`, `Carrier (5)` or `5, Carrier`. A lone size takes the fallback name. */
export function readShip(value: string, fallbackName: string): WrittenShip {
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
export function readFleet(value: string): WrittenShip[] {
  const list = unquote(value).replace(/^[([{] ?| ?[)\]}]$/g, '');
  if (/^[\d\s,.+-]*$/.test(list)) return list.split(/[ ,]+/).map((size) => ({ name: 'ship', size }));
  return list
    .replace(/(\d\)?) ?[,|] ?(?=[^\d ])/g, '$1\0')
    .split('\0')
    .map((item) => readShip(item, 'ship'));
}
