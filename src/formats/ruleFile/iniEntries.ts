import type { Statement } from './iniLines';
import { meaningOf, type Meaning } from './iniMeaning';

export const SIDES = ['width', 'height'] as const;

export interface Entry extends Statement {
  meaning: Meaning;
}

function entriesOf(statements: Statement[]): Entry[] {
  const entries: Entry[] = [];
  let section = '';
  for (const statement of statements) {
    const followsField = entries.at(-1)?.meaning.is === 'field';
    if (statement.heading) section = statement.key;
    else entries.push({ ...statement, meaning: meaningOf(statement, section, followsField) });
  }
  return entries;
}

/** Beside a width, a board's "length" is its height, and beside a height it is its width. */
function withLengthAsSide(entries: Entry[]): Entry[] {
  const missing = SIDES.filter((side) => !entries.some(({ meaning }) => meaning.is === side));
  return entries.map((entry) =>
    missing.length === 1 && entry.meaning.is === 'board' && /length/i.test(entry.key)
      ? { ...entry, meaning: { is: missing[0] } }
      : entry,
  );
}

/** A guess stands only where the file does not say the same thing plainly elsewhere. */
function withoutWeakGuesses(entries: Entry[]): Entry[] {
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
export const interpret = (statements: Statement[]): Entry[] =>
  withoutWeakGuesses(withLengthAsSide(entriesOf(statements)));
