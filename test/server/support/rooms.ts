import { withRoomEvent } from '@/formats/api/roomEvents';
import { cellsOf } from './matches';

/** A room, with a client for each way into it, and for each of the named players. */
export async function makeRoom(api, settings = {}, names = []) {
  const { body } = await api.post('/rooms', { name: 'Friday cup', kind: 'race', ...settings });
  const path = `/rooms/${body.room.id}`;
  const [host, invited, watcher] = [body.secret, body.invitation.code, body.watch.code].map(api.as);
  async function join(name, extra = {}) {
    const joined = (await invited.post(`${path}/players`, { name, ...extra })).body;
    return { ...api.as(joined.secret), id: joined.id };
  }
  const players = [];
  for (const name of names) players.push(await join(name));
  const read = async () => (await watcher.get(path)).body;
  return {
    ...body,
    path,
    host,
    invited,
    watcher,
    players,
    join,
    read,
    start: () => host.post(`${path}/rounds`),
    /** The given fields of each player, in the room's order. */
    table: async (...fields) => (await read()).players.map((row) => fields.map((field) => row[field])),
    /** Each reply, in order. */
    async play(player, cells, action = 'fire') {
      const replies = [];
      let after = (await player.get(`${path}/game`)).body.moveCount;
      for (const cell of cells)
        replies.push(await player.post(`${path}/moves`, { after: after++, action, cells: [cell] }));
      return replies;
    },
  };
}

/** What the latest round of a race hides, read from the database. */
export async function secretOf(server, { room }) {
  const rows = await server.query((sql) =>
    sql
      .selectFrom('moves')
      .select('body')
      .where('game_key', '=', `room:${room.id}`)
      .orderBy('number')
      .execute(),
  );
  const { secret } = rows.map(({ body }) => JSON.parse(body)).findLast(({ plan }) => plan).plan;
  const { width, height } = room.settings.rules;
  const targets = secret.mines ?? cellsOf(secret.fleet, room.settings.rules);
  const cells = Array.from(
    { length: width * height },
    (_, cell) => String.fromCharCode(65 + (cell % width)) + (1 + Math.floor(cell / width)),
  );
  return { ...secret, targets, others: cells.filter((cell) => !targets.includes(cell)) };
}

/** A room's stream, with the room that its events add up to. */
export async function followRoom(client, path) {
  const stream = await client.follow(`${path}/events`);
  const room = () => stream.events.reduce(withRoomEvent, null);
  return { ...stream, room, reaches: (wanted) => stream.until(() => wanted(room())).then(room) };
}
