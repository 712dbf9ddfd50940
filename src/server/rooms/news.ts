import { isRacing } from '@/formats/api/roomEvents';
import type { LiveRoom, RoomEvent, RoomPlayer } from '@/formats/api/rooms';
import type { CommonView } from './views';

// Traffic must not grow with the square of the players. So an event has only what changed, and a player only a few rows.

const LEADERS = 7;

type Own = Pick<LiveRoom, 'role' | 'you'>;

/** What a reader was last sent: the JSON of each field by its name, and of each player by their `id`. */
export interface Told {
  own: Own;
  fields: Map<string, string>;
  rows: Map<number, string>;
}

function rowsFor({ role, you }: Own, players: RoomPlayer[]): RoomPlayer[] {
  if (role !== 'player') return players;
  const enemy = players.find(({ id }) => id === you)?.duel?.enemy;
  return players.filter(({ id }, index) => index < LEADERS || id === you || id === enemy);
}

const rowsJson = (rows: RoomPlayer[]): Told['rows'] =>
  new Map(rows.map((row) => [row.id, JSON.stringify(row)]));

/** Gives a function that makes each reader's event. What they have in common is worked out once. */
export function newsOf(view: CommonView): (own: Own, before?: Told) => { event: RoomEvent; told: Told } {
  const { players, timeLeft, ...common } = view;
  const entries = Object.entries(common);
  const fields = new Map(entries.map(([name, value]) => [name, JSON.stringify(value)]));
  const placed = rowsJson(players);
  // One finisher can move a hundred places, which a reader who has every row works out alone.
  const placeless = isRacing(view) ? rowsJson(players.map((row) => ({ ...row, place: null }))) : placed;

  return (own, before) => {
    const shown = rowsFor(own, players);
    const rows = own.role === 'player' ? new Map(shown.map(({ id }) => [id, placed.get(id)!])) : placeless;
    const event: RoomEvent = Object.fromEntries(
      entries.filter(([name]) => fields.get(name) !== before?.fields.get(name)),
    );
    if (own.you !== before?.own.you) Object.assign(event, own);
    const changed = shown.filter(({ id }) => rows.get(id) !== before?.rows.get(id));
    const gone = [...(before?.rows.keys() ?? [])].filter((id) => !rows.has(id));
    if ('deadline' in event) event.timeLeft = timeLeft;
    if (!before || changed.length > 0) event.players = changed;
    if (gone.length > 0) event.gone = gone;
    return { event, told: { own, fields, rows } };
  };
}
