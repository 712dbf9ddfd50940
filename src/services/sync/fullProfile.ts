import type { Problem } from '@/lib/result';
import { serverIdOf, type Entry } from './entries';

/**
 * Remembers that the profile is full, so that games are not sent only to be refused. It lasts until the profile holds
 * fewer games or the page is loaded again, which is how a device learns that the server's limit was raised.
 */
export interface FullProfile {
  noteRefusal(game: Entry, problem: Problem): void;
  /** Call it when the profile's games have been listed afresh. */
  noteListing(): void;
  hasGainedRoom(): boolean;
  /** Why sending this game is of no use, or `null` if it may be. */
  refusalOf(game: Entry): Problem | null;
  forget(): void;
}

/** `remote` holds the server's games, as last heard. */
export function watchFullness(remote: ReadonlyMap<string, unknown>): FullProfile {
  let problem: Problem | null = null;
  /** How many games the profile held when it was full. */
  let limit = 0;
  /** The stamp of each refused game, by id. */
  const refused = new Map<string, string | undefined>();

  const hasGainedRoom = (): boolean => problem !== null && remote.size < limit;
  function forget(): void {
    [problem, limit] = [null, 0];
    refused.clear();
  }

  return {
    hasGainedRoom,
    forget,
    noteRefusal({ id, stamp }, refusal) {
      [problem, limit] = [refusal, remote.size];
      refused.set(id, stamp);
    },
    noteListing() {
      if (hasGainedRoom()) forget();
      else limit = remote.size;
    },
    refusalOf(game) {
      const { id, note, stamp } = game;
      const isNew = !note.agreed && !remote.has(serverIdOf(game));
      // A game with no stamp was deleted, and that needs no room.
      return stamp !== undefined && (isNew || refused.get(id) === stamp) ? problem : null;
    },
  };
}
