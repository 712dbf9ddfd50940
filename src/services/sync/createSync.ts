import type { ServerSummary } from '../../formats/api/games';
import { ok, type Failure, type Result } from '../../lib/result';
import type { Account } from '../api/account';
import { mayPass } from '../api/http';
import { waitAfter } from '../api/retry';
import type { LibraryChange } from '../library/types';
import type { LocalValues } from '../localValues';
import { createLedger, type Ledger } from './ledger';
import { reconcile, staysOnServer, type Sides } from './reconcile';

export interface SyncStatus {
  state: 'signed-out' | 'working' | 'done' | 'waiting';
  /** Why it is waiting, or why a game was left out. */
  problem: string | null;
  gameCount: number;
  /** Unfinished games that the server drew. */
  onServer: ServerSummary[];
}

/** Keeps this browser's games and the profile's in step, in the background. */
export interface Sync {
  /** Compares every game, and resolves when that is done or has failed. */
  everything(): Promise<void>;
  /** After signing in or out. */
  restart(): void;
  status(): SyncStatus;
  subscribe(listener: () => void): () => void;
}

interface Parts extends Omit<Sides, 'remote'> {
  account: Account;
  values: LocalValues;
}

/** Moves made within this time go in one upload. */
const GATHER_MS = 1_000;
const LONGEST_WAIT_MS = 60_000;

export function createSync({ account, values, ...parts }: Parts): Sync {
  const { games, library } = parts;
  const ledger = createLedger(values);
  const remote = new Map<string, ServerSummary>();
  const changed = new Set<string>();
  const listeners = new Set<() => void>();
  let status: SyncStatus = { state: 'working', problem: null, gameCount: 0, onServer: [] };
  let needsListing = true;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let passes = Promise.resolve();

  function report(state: SyncStatus['state'], problem: string | null = null): void {
    status = { state, problem, gameCount: remote.size, onServer: [...remote.values()].filter(staysOnServer) };
    listeners.forEach((listener) => listener());
  }

  /** The games to look at: those that changed, or after a fresh listing, all of them. */
  async function gamesDue(): Promise<Result<string[]>> {
    const due = [...changed];
    changed.clear();
    if (!needsListing) return ok(due);
    needsListing = false;
    const [theirs, ours] = await Promise.all([games.listAll(), library.listAll()]);
    if (!theirs.ok) return theirs;
    if (!ours.ok) return ours;
    remote.clear();
    for (const game of theirs.value) remote.set(game.id, game);
    return ok([
      ...new Set([...ours.value.map(({ id }) => id), ...remote.keys(), ...Object.keys(ledger.read())]),
    ]);
  }

  /** Gives the failure that stopped it, or else the last that kept one game out. */
  async function compare(email: string): Promise<Failure | null> {
    const due = await gamesDue();
    if (!due.ok) return due;
    const before = ledger.read();
    const after: ReturnType<Ledger['read']> = {};
    let failure: Failure | null = null;
    for (const id of due.value) {
      if (account.email() !== email) return null;
      if (changed.has(id)) continue;
      const local = await library.summaryOf(id);
      const settled = local.ok ? await reconcile({ ...parts, remote }, id, local.value, before[id]) : local;
      if (settled.ok) after[id] = settled.value;
      else if (mayPass((failure = settled))) break;
    }
    // Whatever the player did meanwhile is newer than this.
    for (const id of changed) delete after[id];
    if (account.email() === email) ledger.write(after);
    return failure;
  }

  async function pass(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    const email = account.email();
    if (email) report('working');
    const failure = email ? await compare(email) : null;
    if (!account.email()) {
      remote.clear();
      return report('signed-out');
    }
    if (!failure || !mayPass(failure)) {
      failures = 0;
      return report('done', failure?.error.message);
    }
    needsListing = true;
    schedule(waitAfter(++failures, LONGEST_WAIT_MS));
    report('waiting', failure.error.message);
  }

  const run = (): Promise<void> => (passes = passes.then(pass));

  function schedule(wait: number): void {
    timer ??= setTimeout(run, wait);
  }

  function everything(): Promise<void> {
    needsListing = true;
    return run();
  }

  library.subscribe(({ id, change, elsewhere }: LibraryChange) => {
    // This connection to the library is the sync's own, so every change by the player is from elsewhere.
    if (!elsewhere || change === 'reviewed' || !account.email()) return;
    if (change !== 'saved') ledger.write({ [id]: change });
    else if (ledger.read()[id] !== 'renamed') ledger.write({ [id]: undefined });
    changed.add(id);
    schedule(GATHER_MS);
  });

  return {
    everything,
    restart() {
      ledger.clear();
      void everything();
    },
    status: () => status,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
