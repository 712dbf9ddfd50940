import type { ServerSummary } from '../../formats/api/games';
import { ok, type Problem, type Result } from '../../lib/result';
import { isTemporary } from '../api/retry';
import { readSession } from '../api/storedSecrets';
import type { LocalValues } from '../localValues';
import { isHosted, reconcile, type SyncMark, type Sides } from './reconcile';

/** `changed`: only the games that the player has changed since the last run. */
export type SyncScope = 'all' | 'changed';

export interface SyncReport {
  /** What stopped it, or else the last thing that kept one game out. */
  problem: Problem | null;
  gameCount: number;
  hostedGames: ServerSummary[];
}

/** Brings this browser's games and the profile's into step. The store decides when. */
export interface Sync {
  /** Runs wait their turn. */
  run(scope: SyncScope): Promise<SyncReport>;
  hasChanges(): boolean;
  /** After signing in or out. */
  reset(): void;
}

type Marks = Record<string, SyncMark | undefined>;

const MARKS_KEY = 'synced';

export function createSync(values: LocalValues, parts: Omit<Sides, 'remote'>): Sync {
  const { games, library } = parts;
  const remote = new Map<string, ServerSummary>();
  const changed = new Set<string>();
  /** Whose games `remote` holds. */
  let listedFor: string | null = null;
  let wasInterrupted = false;
  let lastRun: Promise<SyncReport> | undefined;

  const currentEmail = (): string | null => readSession(values).email;
  const readMarks = (): Marks => Object(values.read(MARKS_KEY));
  function writeMarks(marks: Marks): void {
    const before = readMarks();
    if (Object.entries(marks).some(([id, mark]) => before[id] !== mark))
      values.write(MARKS_KEY, { ...before, ...marks });
  }

  async function gamesDue(scope: SyncScope, email: string): Promise<Result<string[]>> {
    const due = [...changed];
    changed.clear();
    if (listedFor !== email) remote.clear();
    else if (scope === 'changed') return ok(due);
    const [theirs, ours] = await Promise.all([games.listAll(), library.listAll()]);
    if (!theirs.ok) return theirs;
    if (!ours.ok) return ours;
    listedFor = email;
    remote.clear();
    for (const game of theirs.value) remote.set(game.id, game);
    return ok([
      ...new Set([...ours.value.map(({ id }) => id), ...remote.keys(), ...Object.keys(readMarks())]),
    ]);
  }

  async function compare(scope: SyncScope, email: string): Promise<Problem | null> {
    const due = await gamesDue(scope, email);
    if (!due.ok) return due.error;
    const before = readMarks();
    const after: Marks = {};
    let problem: Problem | null = null;
    for (const id of due.value) {
      if (currentEmail() !== email) return null;
      if (changed.has(id)) continue;
      const local = await library.summaryOf(id);
      const settled = local.ok ? await reconcile({ ...parts, remote }, id, local.value, before[id]) : local;
      if (settled.ok) after[id] = settled.value;
      else if (isTemporary((problem = settled.error))) break;
    }
    // Whatever the player did meanwhile is newer than this.
    for (const id of changed) delete after[id];
    if (currentEmail() === email) writeMarks(after);
    return problem;
  }

  async function runNow(scope: SyncScope): Promise<SyncReport> {
    const email = currentEmail();
    const problem = email ? await compare(wasInterrupted ? 'all' : scope, email) : null;
    wasInterrupted = problem !== null && isTemporary(problem);
    return { problem, gameCount: remote.size, hostedGames: [...remote.values()].filter(isHosted) };
  }

  library.subscribe(({ id, change, elsewhere }) => {
    // This connection to the library is the sync's own, so every change by the player is from elsewhere.
    if (!elsewhere || change === 'reviewed' || !currentEmail()) return;
    if (change !== 'saved') writeMarks({ [id]: change });
    else if (readMarks()[id] !== 'renamed') writeMarks({ [id]: undefined });
    changed.add(id);
  });

  return {
    run: (scope) => (lastRun = Promise.resolve(lastRun).then(() => runNow(scope))),
    hasChanges: () => changed.size > 0,
    reset: () => values.write(MARKS_KEY, null),
  };
}
