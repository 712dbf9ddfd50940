import { cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { makeRoom } from './rooms';

export const SMALL_CELLS = range(36).map((cell) => cellName({ width: 6, height: 6 }, cell));

export const routeOf = ({ link }) => new URL(link).hash.slice(1);

/** A room that is run through the API: the other side of a test of the page. */
export async function roomFromApi(api, settings?) {
  const made = await makeRoom(api, settings);
  return {
    ...made,
    id: made.room.id,
    end: (round) => made.host.post(`${made.path}/rounds/${round}/end`),
    /** Fires at every cell of a small board, and gives those that held the fleet. */
    async sweep(player) {
      const replies = await made.play(player, SMALL_CELLS);
      const shots = replies.flatMap(({ body }) => body.shots ?? []);
      return shots.filter(({ outcome }) => outcome !== 'miss').map(({ cell }) => cell);
    },
  };
}
