/** Puts the page's store at `window.inspected`, by the way that the DevTools extension gets at it. */
export const exposeStore = (page) =>
  page.addInitScript(`
    window.__REDUX_DEVTOOLS_EXTENSION_COMPOSE__ = (options) => (...enhancers) => (createStore) => (...args) => {
      const store = enhancers.reduceRight((inner, enhancer) => enhancer(inner), createStore)(...args);
      window.inspected = { options, store };
      return store;
    };
  `);

export const stateOf = (page) => page.evaluate(() => window.inspected.store.getState());

/** A game as IndexedDB holds it, or `null`. */
export const savedGame = (page, id) =>
  page.evaluate(async (id) => {
    if (!(await indexedDB.databases()).some(({ name }) => name === 'hindsight')) return null;
    const answerTo = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answerTo(indexedDB.open('hindsight'));
    const transaction = database.transaction(['heads', 'moves']);
    const [head, runs] = await Promise.all([
      answerTo(transaction.objectStore('heads').get(id)),
      answerTo(transaction.objectStore('moves').getAll(IDBKeyRange.bound([id, 0], [id, Infinity]))),
    ]);
    database.close();
    return head ? { ...head.fields, moves: runs.flat() } : null;
  }, id);
