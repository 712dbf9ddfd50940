import type { ServerSummary } from '../../formats/api/games';
import { withChanges } from '../../formats/record/record';
import type { GameSummary } from '../../formats/record/types';
import { ok, type Result } from '../../lib/result';
import type { GamesApi } from '../api/gamesApi';
import type { Library } from '../library/types';

/**
 * What comparing two lists cannot tell. `known`: the server has had this game as it is here.
 * `renamed` and `removed`: the player did so here, and the server has yet to hear.
 */
export type SyncMark = 'known' | 'renamed' | 'removed';

export interface Sides {
  games: GamesApi;
  library: Library;
  /** The server's games, as last heard. */
  remote: Map<string, ServerSummary>;
  isOnScreen(id: string): boolean;
}

/** The game's mark from now on. */
type Settled = Promise<Result<SyncMark | undefined>>;

const samePlay = (local: GameSummary, remote: ServerSummary): boolean =>
  local.moveCount === remote.moveCount &&
  local.status === remote.status &&
  local.playedAt === remote.playedAt;

/** A game whose fleet or mines the server chose stays there until it ends. */
export const isHosted = ({ origin, status }: ServerSummary): boolean =>
  origin === 'server' && status === 'playing';

async function pull({ games, library }: Sides, id: string): Settled {
  const theirs = await games.download(id);
  if (!theirs.ok) return theirs;
  const adopted = await library.adopt(theirs.value);
  if (!adopted.ok) return adopted;
  const renamed =
    adopted.value.outcome === 'added'
      ? adopted
      : await library.rename(adopted.value.id, theirs.value.record.title);
  return renamed.ok ? ok('known') : renamed;
}

/** The server has kept this device's line of play under a new id. Do the same here, and take the other line. */
async function followFork(sides: Sides, id: string, forkId: string): Settled {
  const { library, isOnScreen } = sides;
  // Both lines are safe on the server, so the board need not change under the player's hand.
  if (isOnScreen(id)) return ok(undefined);
  const ours = await library.load(id);
  const moved = ours.ok ? await library.adopt(withChanges(ours.value, { id: forkId })) : ours;
  const removed = moved.ok ? await library.remove(id) : moved;
  return removed.ok ? pull(sides, id) : removed;
}

async function push(sides: Sides, id: string): Settled {
  const ours = await sides.library.load(id);
  if (!ours.ok) return ours;
  const reply = await sides.games.upload(ours.value.record);
  if (!reply.ok) return reply;
  const { outcome, game } = reply.value;
  sides.remote.set(game.id, game);
  if (outcome === 'forked') return followFork(sides, id, game.id);
  return outcome === 'behind' ? pull(sides, id) : ok('known');
}

async function pushTitle({ games, library, remote }: Sides, id: string): Promise<Result<unknown>> {
  const ours = await library.load(id);
  const changed = ours.ok ? await games.change(id, { title: ours.value.record.title }) : ours;
  if (!changed.ok) return changed.error.code === 'not-found' ? ok(remote.delete(id)) : changed;
  const { record, board, ...summary } = changed.value;
  return ok(remote.set(id, summary));
}

async function pushRemoval({ games, remote }: Sides, id: string): Settled {
  const removed = remote.has(id) ? await games.remove(id) : ok(null);
  if (!removed.ok && removed.error.code !== 'not-found') return removed;
  remote.delete(id);
  return ok(undefined);
}

/** Brings one game into step on both sides. No move is lost on either. */
export async function reconcile(sides: Sides, id: string, local?: GameSummary, mark?: SyncMark): Settled {
  if (local && mark === 'renamed' && sides.remote.has(id)) {
    const sent = await pushTitle(sides, id);
    if (!sent.ok) return sent;
  }
  const remote = sides.remote.get(id);
  if (!local) {
    if (mark === 'removed') return pushRemoval(sides, id);
    return remote && remote.moveCount > 0 && !isHosted(remote) ? pull(sides, id) : ok(undefined);
  }
  // Deleted from another device. The copy here stays, but goes back only if it is played on.
  if (!remote) return mark === 'known' ? ok(mark) : push(sides, id);
  if (remote.origin === 'device' && (mark !== 'known' || !samePlay(local, remote))) return push(sides, id);
  return local.name === remote.name || isHosted(remote) ? ok('known') : pull(sides, id);
}
