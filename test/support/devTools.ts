// Stands in for the browser extension, with the extension's own core. Import it before the store.
import 'fake-indexeddb/auto';
import { instrument } from '@redux-devtools/instrument';

export const devToolsOptions = [];

globalThis.window ??= {};

window.__REDUX_DEVTOOLS_EXTENSION_COMPOSE__ = (options) => {
  devToolsOptions.push(options);
  const recorder = instrument(undefined, { maxAge: options.maxAge });
  return (...enhancers) =>
    (createStore) =>
      [...enhancers, recorder].reduceRight((inner, enhancer) => enhancer(inner), createStore);
};
