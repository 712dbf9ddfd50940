import type { Library, LibraryChange } from './types';

interface Changes extends Pick<Library, 'subscribe'> {
  announce(id: string, change: LibraryChange['change'], adopted?: boolean): void;
}

/** Tells this tab and every other about a change. Only the id travels: the database holds the truth. */
export function shareChanges(channel: Pick<BroadcastChannel, 'postMessage' | 'onmessage'>): Changes {
  const listeners = new Set<(change: LibraryChange) => void>();
  const tell = (change: LibraryChange): void => listeners.forEach((listener) => listener(change));
  channel.onmessage = ({ data }) => tell({ ...data, elsewhere: true });
  return {
    announce(id, change, adopted) {
      channel.postMessage({ id, change, adopted });
      tell({ id, change, adopted, elsewhere: false });
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
