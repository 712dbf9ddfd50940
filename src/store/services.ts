import type { Outcome } from '../rules/battleship/types';
import type { ServerApi } from '../services/api/createServerApi';
import type { Engine } from '../services/engine/engineClient';
import type { PageLibrary } from '../services/library/types';
import type { LocalValues } from '../services/localValues';

/** All that is impure. Thunks and listeners are handed these, so tests can hand them others. */
export interface Services {
  engine: Engine;
  library: PageLibrary;
  localValues: LocalValues;
  /** Loads on first use. `null` on a static host. */
  server: (() => Promise<ServerApi>) | null;
  download(name: string, content: BlobPart, type?: string): void;
  navigate(to: string, options?: { replace?: boolean }): void;
  playSound(outcome: Outcome): void;
  now(): number;
  freshId(): string;
  freshSeed(): number;
}
