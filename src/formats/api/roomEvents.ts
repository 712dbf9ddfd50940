import { inOrder } from '@/rules/rooms/order';
import type { LiveRoom, RoomEvent } from './rooms';

export const isRacing = ({ phase, settings }: Pick<LiveRoom, 'phase' | 'settings'>): boolean =>
  phase === 'playing' && settings.kind === 'race';

/** The room after an event of its stream. A stream's first event, which alone has `id`, starts afresh. */
export function withRoomEvent(before: LiveRoom | null, { gone = [], ...event }: RoomEvent): LiveRoom {
  if (!before || event.id) return event as LiveRoom;
  const changed = event.players ?? [];
  const stale = new Set([...gone, ...changed.map(({ id }) => id)]);
  const room = { ...before, ...event };

  const sent = [...before.players.filter(({ id }) => !stale.has(id)), ...changed];
  const places = new Map(sent.map(({ id, place }) => [id, place]));
  const players = inOrder(sent, isRacing(room));
  // Only a whole list can be given its places here. A player has a part of it, and is sent them.
  const isWhole = room.role !== 'player';
  return {
    ...room,
    players: isWhole ? players : players.map((row) => ({ ...row, place: places.get(row.id)! })),
  };
}
