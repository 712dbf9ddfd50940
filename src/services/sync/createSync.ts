import type { ServerSummary } from '../../formats/api/games';
import type { Problem } from '../../lib/result';
import { notSignedIn, type Account } from '../api/account';
import { createGamesApi } from '../api/gamesApi';
import { isTemporary } from '../api/retry';
import { readSession } from '../api/storedSecrets';
import type { Library } from '../library/types';
import type { LocalValues } from '../localValues';
import type { Owners } from './createOwners';
import { createProfileGames } from './profileGames';
import {
  doubtUnlisted,
  fetchGame,
  hasNews,
  isHosted,
  isOutOfStep,
  missingGames,
  reconcile,
  type Sides,
  type Step,
} from './reconcile';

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
const PROGRESS_REPORTS = 40;
const DOWNLOADS_AT_ONCE = 5;

/** Another device that keeps changing things must not keep a run going for ever. */
const MAX_ROUNDS = 4;

const stopsRun = (problem: Problem | null): boolean =>
  problem !== null && (isTemporary(problem) || problem.code === 'not-signed-in');

interface Round {
  problem: Problem | null;
  leftMore: boolean;
}

/** Goes once through the games with these ids, or through all of them on both sides. */
async function compare(sides: Sides, onProgress: OnProgress, ids?: string[]): Promise<Round> {
  const round: Round = { problem: null, leftMore: false };
  const entries = await sides.local.entries(ids);
  if (!entries.ok) return { ...round, problem: entries.error };
  const due = entries.value.filter((entry) => (ids ? hasNews(entry) : isOutOfStep(sides, entry)));
  const doubted = await doubtUnlisted(sides, due);
  if (!doubted.ok) return { ...round, problem: doubted.error };
  let done = 0;
  let total = due.length + (ids ? 0 : missingGames(sides, entries.value).length);

  async function take(step: Step): Promise<void> {
    const result = await step;
    if (result.ok) round.leftMore ||= result.value;
    else if (!stopsRun(round.problem)) round.problem = result.error;
    if (++done % Math.ceil(total / PROGRESS_REPORTS) === 0 && total >= LONG_RUN) onProgress({ done, total });
  }

  for (const entry of due) if (!stopsRun(round.problem)) await take(reconcile(sides, entry));
  if (ids || stopsRun(round.problem)) return round;

  const settled = due.length > 0 ? await sides.local.entries() : entries;
  if (!settled.ok) return { ...round, problem: settled.error };
  const missing = missingGames(sides, settled.value);
  total = done + missing.length;
  while (missing.length > 0 && !stopsRun(round.problem)) {
    await Promise.all(missing.splice(0, DOWNLOADS_AT_ONCE).map((id) => take(fetchGame(sides, id))));
  }
  return round;
}

export function createSync({ values, library, account, owners, isOnScreen }: Parts): Sync {
  const remote = new Map<string, ServerSummary>();
  const changed = new Set<string>();
  /** Whose games `remote` holds. */
  let listedFor: string | null = null;
  let wasInterrupted = false;
  let lastRun: Promise<SyncReport> | undefined;

  /** Someone else may sign in while a run is under way, and must get none of its requests. */
  function sidesOf(owner: string): Sides {
    const isSignedIn = (): boolean => readSession(values).email === owner;
    const games = createGamesApi(async (...request) =>
      isSignedIn() ? account.call(...request) : notSignedIn,
    );
    return {
      games,
      local: createProfileGames({ library, owner, isSignedIn, isOnScreen }),
      remote,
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
      remote.clear();
    } else if (scope === 'changed') round = await compare(sides, onProgress, ids);
    for (let count = 0; count < MAX_ROUNDS && round.leftMore && !stopsRun(round.problem); count++) {
      const listed = await sides.games.listAll();
      if (!listed.ok) return listed.error;
      listedFor = email;
      remote.clear();
      for (const game of listed.value) remote.set(game.id, game);
      round = await compare(sides, onProgress);
    }
    return round.problem;
  }

  async function runNow(scope: SyncScope, onProgress: OnProgress): Promise<SyncReport> {
    const { email } = readSession(values);
    const problem = email
      ? await compareUntilSettled(wasInterrupted ? 'all' : scope, email, onProgress)
      : null;
    wasInterrupted = stopsRun(problem);
    return { problem, gameCount: remote.size, hostedGames: [...remote.values()].filter(isHosted) };
  }

  library.subscribe(({ id, change, elsewhere }) => {
    // This connection to the library is the sync's own, so every change by the player is from elsewhere.
    if (elsewhere && change !== 'reviewed' && readSession(values).email) changed.add(id);
  });

  return {
    run: (scope, onProgress = () => {}) =>
      (lastRun = Promise.resolve(lastRun).then(() => runNow(scope, onProgress))),
    hasChanges: () => changed.size > 0,
  };
}
