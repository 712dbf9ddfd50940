import { keptValue } from '../api/keptValue';
import type { LocalValues } from '../localValues';

/**
 * What comparing two lists cannot tell. `known`: the server has had this game as it is here.
 * `renamed` and `removed`: the player did so here, and the server has yet to hear.
 */
export type Mark = 'known' | 'renamed' | 'removed';

export interface Ledger {
  read(): Record<string, Mark | undefined>;
  write(marks: Record<string, Mark | undefined>): void;
  clear(): void;
}

export function createLedger(values: LocalValues): Ledger {
  const kept = keptValue<Record<string, Mark | undefined>>(values, 'synced');
  const read: Ledger['read'] = () => Object(kept.read());
  return {
    read,
    write(marks) {
      const before = read();
      if (Object.entries(marks).some(([id, mark]) => before[id] !== mark))
        kept.write({ ...before, ...marks });
    },
    clear: () => kept.write(null),
  };
}
