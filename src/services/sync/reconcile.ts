// A device never merges. It sends what it has changed, the server merges that, and the device takes the result
// whole. So devices that have nothing left to send hold the same games, in whatever order they connected.
import type { ServerSummary, UploadQuery } from '@/formats/api/games';
import { checkRecord } from '@/formats/record/checkRecord';
import { hasPlayOf } from '@/formats/record/compareRecords';
import { forgottenAtOf, guessIn, NAME_FIELDS, namesOf, type Names } from '@/formats/record/record';
import type { GameRecord } from '@/formats/record/types';
import { fail, ok, type Problem, type Result } from '@/lib/result';
import type { ServerCopy } from '@/services/api/gamesApi';
import {
  inDoubt,
  isOnServer,
  lengthOf,
  NO_VERSION,
  serverIdOf,
  versionOf,
  wasConfirmed,
  type Entry,
  type LocalCopy,
  type OwnEntry,
  type ProfileGames,
} from './profileGames';
import type { GameRequests } from './runTogether';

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

export interface Sides {
  local: ProfileGames;
  /** The server's games, as last heard. */
  remote: Map<string, ServerSummary>;
  full: FullProfile;
  isOnScreen(id: string): boolean;
}

/** What the work on one game is given. */
interface StepSides extends Sides {
  games: GameRequests;
}

/** Whether it turned up more to do, for which every game must be compared again. */
type Step = Promise<Result<boolean>>;

const done = (result: Result<unknown>): Result<boolean> => (result.ok ? ok(false) : result);

/** A game whose fleet or mines the server chose stays there until it ends. */
export const isHosted = ({ origin, status }: ServerSummary): boolean =>
  origin === 'server' && status === 'playing';

export const hasNews = ({ note, stamp }: OwnEntry): boolean =>
  Boolean(note.removed) || (stamp !== undefined && stamp !== note.agreed?.stamp);

const knowsLatest = ({ remote }: Sides, entry: OwnEntry): boolean =>
  entry.note.agreed?.version === versionOf(remote.get(serverIdOf(entry)));

export const isOutOfStep = (sides: Sides, entry: OwnEntry): boolean =>
  hasNews(entry) || entry.isMisplaced || (entry.stamp !== undefined && !knowsLatest(sides, entry));

/** Done before anything is sent, so that signing out half way cannot remove a game that the server has lost. */
export async function doubtUnlisted({ local, remote }: Sides, entries: OwnEntry[]): Promise<Result<unknown>> {
  const ids = entries
    .filter((entry) => isOnServer(entry) && !remote.has(serverIdOf(entry)))
    .map(({ id }) => id);
  return ids.length > 0 ? local.amend(ids, inDoubt) : ok(null);
}

/** The ids of the profile's games that this browser lacks. */
export function missingGames(sides: Sides, entries: OwnEntry[]): string[] {
  const isHeld = (entry: OwnEntry): boolean =>
    Boolean(entry.stamp ?? entry.note.removed) || knowsLatest(sides, entry);
  const held = new Set(entries.filter(isHeld).map(serverIdOf));
  return [...sides.remote.values()]
    .filter(
      (game) => !held.has(game.id) && !isHosted(game) && (game.moveCount > 0 || game.status !== 'playing'),
    )
    .map(({ id }) => id);
}

/** Gives `null` for a game that the profile lacks. */
async function download({ games, remote }: StepSides, id: string): Promise<Result<ServerCopy | null>> {
  const theirs = await games.download(id);
  if (theirs.ok) remote.set(id, theirs.value.summary);
  if (theirs.ok || theirs.error.code !== 'not-found') return theirs;
  remote.delete(id);
  return ok(null);
}

export async function fetchGame(sides: StepSides, id: string): Step {
  const theirs = await download(sides, id);
  return theirs.ok && theirs.value ? sides.local.receive(theirs.value) : done(theirs);
}

/** A deletion takes only the moves that the player had when deleting. A game with others comes back. */
async function sendRemoval(sides: StepSides, entry: OwnEntry): Step {
  const id = serverIdOf(entry);
  const theirs = await download(sides, id);
  if (!theirs.ok) return theirs;
  const deleted = checkRecord(entry.note.removed);
  const isSeen = ({ checked }: ServerCopy): boolean =>
    deleted.ok ? hasPlayOf(deleted.value.record, checked.record) : entry.note.removed === true;
  if (theirs.value && isSeen(theirs.value)) {
    const removed = await sides.games.remove({ id, revision: theirs.value.summary.revision });
    if (!removed.ok) return ['stale-move', 'not-found'].includes(removed.error.code) ? ok(true) : removed;
    sides.remote.delete(id);
  }
  const settled = await sides.local.settleRemoval(entry.id);
  return settled.ok ? ok(sides.remote.has(id) || sides.full.hasGainedRoom()) : settled;
}

const holdsAllOf = (theirs: GameRecord, ours: GameRecord): boolean =>
  hasPlayOf(theirs, ours) &&
  (theirs.hinted || !ours.hinted) &&
  (theirs.practice || !ours.practice) &&
  (guessIn(theirs) !== undefined || !guessIn(ours)) &&
  forgottenAtOf(theirs) <= forgottenAtOf(ours);

/** Only new moves, Undo or an import bring a deleted game back. One that the server has lost is always sent. */
function whenToCreate({ note, checked }: LocalCopy): UploadQuery['create'] {
  if (note.removed || lengthOf(checked.record) !== note.agreed?.length) return 'always';
  return wasConfirmed(note) ? 'unless-deleted' : 'never';
}

const otherGame = fail({ code: 'played-on-server', why: 'otherGame' });

async function upload(sides: StepSides, ours: LocalCopy): Step {
  const { games, local, remote, isOnScreen } = sides;
  const { id, note, stamp, checked } = ours;
  const serverId = serverIdOf(ours);

  const names = namesOf(checked.record);
  // A copy that meets the profile's for the first time can only offer a title.
  const before: Partial<Names> = note.names ?? (remote.has(serverId) ? { ...names, title: null } : {});
  const renamed = NAME_FIELDS.filter((field) => before[field] !== names[field]);
  if (renamed.length > 0 || isOnServer(ours)) {
    // The reply may be lost. Until it comes, nothing says which names the server has, or that it has these moves.
    const known = { ...before, ...Object.fromEntries(renamed.map((field) => [field, undefined])) };
    const noted = await local.amend([id], (latest) => inDoubt({ ...latest, names: known }));
    if (!noted.ok) return noted;
  }

  const create = whenToCreate(ours);
  const reply = await games.upload({
    record: { ...checked.record, id: serverId },
    rename: renamed.join(),
    create,
  });
  if (!reply.ok) {
    const { code } = reply.error;
    if (code === 'too-many-games') {
      // Only a fresh list says how many games it takes to fill the profile.
      sides.full.noteRefusal(ours, reply.error);
      return ok(true);
    }
    if (code !== 'game-deleted' && code !== 'not-found') return reply;
    remote.delete(serverId);
    if (code === 'game-deleted') return isOnScreen(id) ? ok(false) : done(await local.drop(ours));
    const agreed = { version: NO_VERSION, stamp, length: lengthOf(checked.record) };
    return done(await local.amend([id], (latest) => ({ ...latest, agreed })));
  }

  const { outcome, game: summary, identical } = reply.value;
  remote.set(summary.id, summary);
  const theirs = identical ? ok({ summary, checked }) : await download(sides, summary.id);
  if (!theirs.ok) return theirs;
  if (!theirs.value) return ok(true);
  if (!holdsAllOf(theirs.value.checked.record, checked.record)) return otherGame;
  const agreed = await local.agree(ours, theirs.value);
  return agreed.ok ? ok(outcome === 'forked') : agreed;
}

/** Brings a game that is here, or was deleted here, into step with the profile. */
export async function reconcile(sides: StepSides, entry: OwnEntry): Step {
  if (!entry.stamp) return sendRemoval(sides, entry);
  const opened = await sides.local.open(entry.id);
  if (!opened.ok || !opened.value) return done(opened);
  const ours = opened.value;
  if (!hasNews({ ...entry, ...ours }) && sides.remote.has(serverIdOf(ours))) {
    const theirs = await download(sides, serverIdOf(ours));
    if (!theirs.ok) return theirs;
    if (theirs.value && holdsAllOf(theirs.value.checked.record, ours.checked.record)) {
      return done(await sides.local.agree(ours, theirs.value));
    }
  }
  return upload(sides, ours);
}
