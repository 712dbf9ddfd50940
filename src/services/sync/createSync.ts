import { MAX_BATCH_GAMES } from '@/formats/api/client';
import type { ServerSummary } from '@/formats/api/games';
import type { Problem, Result } from '@/lib/result';
import { notSignedIn, type Account } from '@/services/api/account';
import { createGamesApi, type GamesApi } from '@/services/api/gamesApi';
import { isTemporary } from '@/services/api/retry';
import type { Library } from '@/services/library/types';
import type { LocalValues } from '@/services/localValues';
import { currentOwner } from '@/services/ownership';
import type { Owners } from './createOwners';
import { createProfileGames, type OwnEntry } from './profileGames';
import {
  doubtUnlisted,
  fetchGame,
  hasNews,
  isHosted,
  isOutOfStep,
  missingGames,
  reconcile,
  watchFullness,
  type Sides,
} from './reconcile';
import { runTogether } from './runTogether';

/** `changed`: only the games that the player has changed since the last run. */
export type SyncScope = 'all' | 'changed';

export interface SyncReport {
  /** What stopped it, or else the last thing that kept one game out. */
  problem: Problem | null;
  gameCount: number;
  hostedGames: ServerSummary[];
}

/** In games to send or fetch. */
export interface SyncProgress {
  done: number;
  total: number;
}

type OnProgress = (progress: SyncProgress) => void;

/** Brings this browser's games and the profile's into step. The store decides when. */
export interface Sync {
  /** Runs wait their turn. Only a long one tells of its progress. */
  run(scope: SyncScope, onProgress?: OnProgress): Promise<SyncReport>;
  hasChanges(): boolean;
}

interface Parts {
  values: LocalValues;
  library: Library;
  account: Account;
  owners: Owners;
  isOnScreen(id: string): boolean;
}

const LONG_RUN = 10;

/** Another device that keeps changing things must not keep a run going for ever. */
const MAX_ROUNDS = 4;

const stopsRun = (problem: Problem | null): boolean =>
  problem !== null && (isTemporary(problem) || problem.code === 'not-signed-in');

interface Round {
  problem: Problem | null;
  leftMore: boolean;
}

type RunSides = Sides & { api: GamesApi };

/** Goes once through the games with these ids, or through all of them on both sides. */
async function compare(sides: RunSides, onProgress: OnProgress, ids?: string[]): Promise<Round> {
  const round: Round = { problem: null, leftMore: false };
  function mayBeSent(entry: OwnEntry): boolean {
    const refusal = sides.full.refusalOf(entry);
    round.problem ??= refusal;
    return !refusal;
  }

  const entries = await sides.local.entries(ids);
  if (!entries.ok) return { ...round, problem: entries.error };
  const outOfStep = entries.value.filter((entry) => (ids ? hasNews(entry) : isOutOfStep(sides, entry)));
  const doubted = await doubtUnlisted(sides, outOfStep);
  if (!doubted.ok) return { ...round, problem: doubted.error };
  const due = outOfStep.filter(mayBeSent);
  let done = 0;
  let total = due.length + (ids ? 0 : missingGames(sides, entries.value).length);

  async function inBatches<Game>(
    all: Game[],
    run: (batch: Game[]) => Promise<Result<boolean>[]>,
  ): Promise<void> {
    for (let start = 0; start < all.length && !stopsRun(round.problem); start += MAX_BATCH_GAMES) {
      if (total >= LONG_RUN) onProgress({ done, total });
      const batch = all.slice(start, start + MAX_BATCH_GAMES);
      for (const result of await run(batch)) {
        if (result.ok) round.leftMore ||= result.value;
        else if (!stopsRun(round.problem)) round.problem = result.error;
      }
      done += batch.length;
    }
  }

  // The batch before may have filled the profile.
  await inBatches(due, (batch) =>
    runTogether(sides.api, batch.filter(mayBeSent), (entry, games) => reconcile({ ...sides, games }, entry)),
  );
  if (ids || stopsRun(round.problem)) return round;

  const settled = due.length > 0 ? await sides.local.entries() : entries;
  if (!settled.ok) return { ...round, problem: settled.error };
  const missing = missingGames(sides, settled.value);
  total = done + missing.length;
  await inBatches(missing, (batch) =>
    runTogether(sides.api, batch, (id, games) => fetchGame({ ...sides, games }, id)),
  );
  return round;
}

export function createSync({ values, library, account, owners, isOnScreen }: Parts): Sync {
  const remote = new Map<string, ServerSummary>();
  const full = watchFullness(remote);
  const changed = new Set<string>();
  /** Whose games `remote` holds. */
  let listedFor: string | null = null;
  let wasInterrupted = false;
  let lastRun: Promise<SyncReport> | undefined;

  /** Someone else may sign in while a run is under way, and must get none of its requests. */
  function sidesOf(owner: string): RunSides {
    const isSignedIn = (): boolean => currentOwner(values) === owner;
    const api = createGamesApi(async (...request) => (isSignedIn() ? account.call(...request) : notSignedIn));
    return {
      api,
      local: createProfileGames({ library, owner, isSignedIn, isOnScreen }),
      remote,
      full,
      isOnScreen,
    };
  }

  async function compareUntilSettled(
    scope: SyncScope,
    email: string,
    onProgress: OnProgress,
  ): Promise<Problem | null> {
    const sides = sidesOf(email);
    const ids = [...changed];
    changed.clear();
    const ready = await owners.ready();
    if (!ready.ok) return ready.error;
    let round: Round = { problem: null, leftMore: true };
    if (listedFor !== email) {
      listedFor = null;
      full.forget();
      remote.clear();
    } else if (scope === 'changed') round = await compare(sides, onProgress, ids);
    for (let count = 0; count < MAX_ROUNDS && round.leftMore && !stopsRun(round.problem); count++) {
      const listed = await sides.api.listAll();
      if (!listed.ok) return listed.error;
      listedFor = email;
      remote.clear();
      for (const game of listed.value) remote.set(game.id, game);
      full.noteListing();
      round = await compare(sides, onProgress);
    }
    return round.problem;
  }

  async function runNow(scope: SyncScope, onProgress: OnProgress): Promise<SyncReport> {
    const email = currentOwner(values);
    const problem = email
      ? await compareUntilSettled(wasInterrupted ? 'all' : scope, email, onProgress)
      : null;
    wasInterrupted = stopsRun(problem);
    return { problem, gameCount: remote.size, hostedGames: [...remote.values()].filter(isHosted) };
  }

  library.subscribe(({ id, change, elsewhere }) => {
    // This connection to the library is the sync's own, so every change by the player is from elsewhere.
    if (elsewhere && change !== 'reviewed' && currentOwner(values)) changed.add(id);
  });

  return {
    run: (scope, onProgress = () => {}) =>
      (lastRun = Promise.resolve(lastRun).then(() => runNow(scope, onProgress))),
    hasChanges: () => changed.size > 0,
  };
}
