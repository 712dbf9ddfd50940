import type { Outcome } from '../rules/battleship/types';
import type { ServerApi } from '../services/api/createServerApi';
import type { Engine } from '../services/engine/engineClient';
import type { GameStorage } from '../services/library/storage';
import type { LocalValues } from '../services/localValues';

/** All that is impure. Thunks and listeners are handed these, so tests can hand them others. */
export interface Services extends GameStorage {
  engine: Engine;
  localValues: LocalValues;
  /** Loads on first use. */
  server(): Promise<ServerApi>;
  playSound(outcome: Outcome): void;
  now(): number;
  freshId(): string;
  freshSeed(): number;
}
