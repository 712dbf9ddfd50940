import { useSyncExternalStore } from 'react';

// A route and its query both live in the fragment, as in #/versus?level=captain, so any static host serves them.

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

const currentPath = (): string => `/${location.hash.replace(/^#?\/?/, '').split('?')[0]}`;

const currentSearch = (): string => /\?(.*)/.exec(location.hash)?.[1] ?? '';

export const usePath = (): string => useSyncExternalStore(subscribe, currentPath);

/** The query, without its question mark. */
export const useSearch = (): string => useSyncExternalStore(subscribe, currentSearch);

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', `#${to}`);
  dispatchEvent(new HashChangeEvent('hashchange'));
}
