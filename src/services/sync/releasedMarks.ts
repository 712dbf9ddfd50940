import { namesOf } from '../../formats/record/names';
import { ok, type Result } from '../../lib/result';
import { readSession } from '../api/storedSecrets';
import { readChecked } from '../library/appendGame';
import type { OwnerNote, Transaction } from '../library/database';
import type { Library } from '../library/types';
import type { LocalValues } from '../localValues';
import { lengthOf, readEntries, UNKNOWN_VERSION } from './entries';

// Version 1 knew no owners. It kept a mark for each game in localStorage, and only while someone was signed in.

/** `known`: the server had the game as it was here. The others: the server had yet to hear of it. */
type Mark = 'known' | 'renamed' | 'removed';

interface Inheritance {
  owner: string;
  marks: Record<string, Mark | undefined>;
}

const MARKS_KEY = 'synced';

/** An `Inheritance` until it is in the library, and `false` from then on. */
const INHERITANCE_KEY = 'inherited';

async function noteFor(
  transaction: Transaction,
  id: string,
  { owner, marks }: Inheritance,
): Promise<OwnerNote> {
  const head = await transaction.objectStore('heads').get(id);
  if (!head) return marks[id] === 'removed' ? { owner, removed: true } : { owner };
  const game = marks[id] && (await readChecked(transaction, {}, id, head));
  if (!game?.ok) return { owner };
  const { record } = game.value;
  if (marks[id] !== 'known') return { owner, names: { ...namesOf(record), title: undefined } };
  const agreed = { version: UNKNOWN_VERSION, stamp: head.revision, length: lengthOf(record) };
  return { owner, names: namesOf(record), agreed };
}

/**
 * Gives the games of version 1 to the profile that was signed in, or whose session the server had ended.
 * Who that is gets noted at once, before anyone else can sign in. The function returned does the rest.
 */
export function inheritGames(values: LocalValues, library: Library): () => Promise<Result<unknown>> {
  if (values.read(INHERITANCE_KEY) === null) {
    const { email, lapsedEmail } = readSession(values);
    const owner = email ?? lapsedEmail;
    values.write(INHERITANCE_KEY, owner ? { owner, marks: Object(values.read(MARKS_KEY)) } : false);
    values.write(MARKS_KEY, null);
  }

  return async () => {
    const inheritance = values.read(INHERITANCE_KEY) as Inheritance | false;
    if (!inheritance) return ok(null);
    const noted = await library.edit(async (transaction) => {
      const owners = transaction.objectStore('owners');
      const begun = (await readEntries(transaction)).filter(({ stamp }) => stamp).map(({ id }) => id);
      for (const id of new Set([...begun, ...Object.keys(inheritance.marks)])) {
        if (!(await owners.get(id))) await owners.put(await noteFor(transaction, id, inheritance), id);
      }
      return ok(null);
    });
    if (noted.ok) values.write(INHERITANCE_KEY, false);
    return noted;
  };
}
