// What version 1 left in a real browser.
import { openDB } from 'idb';
import stored from '../fixtures/browser/v1-storage.json';

const { name, version, stores } = stored.indexedDB;
export const releasedValue = (key) => JSON.parse(stored.localStorage[`hindsight.${key}`]);

export const releasedRecords = stores.heads.entries.map(([id, { fields }]) => ({
  ...fields,
  moves: stores.moves.entries.flatMap(([[owner], run]) => (owner === id ? run : [])),
}));

/** Call it in an empty browser, before the library connects. */
export async function writeReleasedDatabase() {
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
