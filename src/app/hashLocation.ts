import { useSyncExternalStore } from 'react';

// wouter's own hash hook keeps a query outside the fragment. Ours are inside: #/versus?level=captain.

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

const currentPath = (): string => `/${location.hash.replace(/^#?\/?/, '').split('?')[0]}`;

const currentSearch = (): string => /\?.*/.exec(location.hash)?.[0] ?? '';

function navigate(to: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', `#${to}`);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

export const useHashPath = (): [string, typeof navigate] => [
  useSyncExternalStore(subscribe, currentPath),
  navigate,
];

export const useHashSearch = (): string => useSyncExternalStore(subscribe, currentSearch);
