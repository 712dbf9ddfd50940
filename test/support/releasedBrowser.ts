// What a release left in a real browser: version 1, unless another fixture is given.
import { openDB } from 'idb';
import { gameName, teamName, variantName } from '@/words/names';
import stored from '../fixtures/browser/v1-storage.json';
import { say } from './words';

export const releasedValue = (key, fixture = stored) => JSON.parse(fixture.localStorage[`hindsight.${key}`]);

export const recordsIn = ({ indexedDB: { stores } }) =>
  stores.heads.entries.map(([id, { fields }]) => ({
    ...fields,
    moves: stores.moves.entries.flatMap(([[owner], run]) => (owner === id ? run : [])),
  }));

export const releasedRecords = recordsIn(stored);

/** A summary with its facts worded, as both releases stored it. */
export const asReleased = (game) => ({
  ...game,
  name: gameName(say, game),
  variant: variantName(say, game.rules),
  ...('winner' in game && { winner: teamName(say, game.teams[game.winner]) }),
});

/** Call it in an empty browser, before the library connects. */
export async function writeReleasedDatabase({ indexedDB: { name, version, stores } } = stored) {
  const database = await openDB(name, version, {
    upgrade(empty) {
      for (const [title, { keyPath, indexes, entries }] of Object.entries(stores)) {
        const store = empty.createObjectStore(title, { keyPath });
        Object.entries(indexes).forEach((index) => store.createIndex(...index));
        entries.forEach(([key, value]) => store.put(value, keyPath ? undefined : key));
      }
    },
  });
  database.close();
}
