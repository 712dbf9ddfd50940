import { range } from '@/lib/lists';
import { RUSSIAN } from '@/rules/battleship/presets';
import { refusal } from './support/client';
import { fleetFromRow, invite, MISSES, playOut, startMatch } from './support/matches';
import { DAY, serverFor } from './support/server';

const server = serverFor();
const { api } = server;

describe('an invitation', () => {
  test('is not used up by reading it, and seats one of those who race for it', async () => {
    const { path, invited } = await invite(api, { name: ' Night  Owls ', rules: 'russian' });
    const preview = async () => (await invited.get(`${path}/invitation`)).body;
    await preview();
    expect(await preview()).toMatchObject({ host: 'Night Owls', rules: RUSSIAN, open: true });
    const replies = await Promise.all(range(5).map(() => invited.post(`${path}/join`, {})));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409]);
    expect((await preview()).open).toBe(false);
  });

  test.each([0, 1])(
    'tells both players that seat %i is a bot, through a rename and a rematch',
    async (seat) => {
      const { path, host, invited, invitation } = await invite(api, seat === 0 ? { bot: true } : {});
      const guest = api.as((await invited.post(`${path}/join`, { bot: seat === 1 })).body.secret);
      const bots = ({ body }) => body.players.map(({ bot }) => bot);
      const marks = [seat === 0, seat === 1];
      expect(invitation.bot).toBe(marks[0]);
      expect(bots(await host.put(`${path}/name`, { name: 'Owls' }))).toEqual(marks);
      expect(bots(await guest.post(`${path}/resign`))).toEqual(marks);
      expect(bots(await guest.post(`${path}/rematch`))).toEqual(marks);
    },
  );

  test('can be accepted again by whoever lost the reply', async () => {
    const { path, invited } = await invite(api);
    const join = () => invited.post(`${path}/join`, { secret: 's'.repeat(32) });
    expect((await join()).body).toEqual((await join()).body);
    expect((await api.as('s'.repeat(32)).get(path)).body).toMatchObject({ seat: 1, phase: 'placing' });
  });

  test('needs its code, which opens no seat, and no secret is stored', async () => {
    const { path, host, invited } = await invite(api);
    expect(refusal(await api.post(`${path}/join`, {}))).toBe('404 not-found');
    expect(refusal(await host.post(`${path}/join`, {}))).toBe('404 not-found');
    for (const other of [api, invited, await api.signIn(), (await invite(api)).host]) {
      expect(refusal(await other.get(path))).toBe('401 no-seat');
      expect((await other.follow(`${path}/events`)).status).toBe(401);
    }
    const kept = (await server.dump()) + server.logs.join();
    expect([host, invited].filter(({ token }) => kept.includes(token))).toEqual([]);
  });

  test('on loopback, says which setting lets a friend in', async () => {
    const { id, invitation } = await invite(api);
    expect(invitation.link).toBe(`${server.address}#/join/${id}/${invitation.code}`);
    expect(invitation.notice).toContain('HOST=0.0.0.0');
  });

  test('is closed when its host calls the match off', async () => {
    const { path, host, invited } = await invite(api);
    await host.post(`${path}/resign`);
    expect((await invited.post(`${path}/join`, {})).body.message).toBe('This match was called off.');
    expect(refusal(await host.post(`${path}/rematch`))).toBe('422 no-rematch');
  });

  test('expires after seven days, and is swept away, while a joined match stays', async () => {
    const [unjoined, joined] = [await invite(api), await startMatch(api)];
    server.time += 7 * DAY;
    expect(refusal(await unjoined.invited.post(`${unjoined.path}/join`, {}))).toBe('404 not-found');
    expect(refusal(await unjoined.host.get(unjoined.path))).toBe('404 not-found');
    // A server sweeps as it starts, and has finished by the time that it has stopped.
    await server.restart();
    await server.restart();
    expect(await server.dump()).not.toContain(unjoined.id);
    expect((await joined.host.get(joined.path)).body.phase).toBe('playing');
  });
});

test('rules and names are checked', async () => {
  expect(refusal(await api.post('/matches', { rules: { width: 5, height: 3 } }))).toBe(
    '422 fleet-does-not-fit',
  );
  expect(refusal(await api.post('/matches', { name: 'n'.repeat(31) }))).toBe('422 bad-name');
});

test('a fleet is checked, placed once, and needed before a shot', async () => {
  const { path, host } = await invite(api);
  const place = (layout) => host.put(`${path}/fleet`, { layout });
  expect(refusal(await place(fleetFromRow(7)))).toBe('422 off-board');
  expect(refusal(await place(fleetFromRow(1).slice(1)))).toBe('422 wrong-ship-count');
  expect((await place(fleetFromRow(1))).body).toEqual((await place(fleetFromRow(1))).body);
  expect(refusal(await place(fleetFromRow(2)))).toBe('409 fleet-placed');
  expect(refusal(await host.post(`${path}/moves`, { after: 0, cells: ['A1'] }))).toBe('422 not-deployed');
});

test('a match is played to the end, and each stream gets every shot once', async () => {
  const match = await startMatch(api);
  const { path, first, second, firstSeat } = match;
  const stream = await second.follow(`${path}/events`);
  expect(refusal(await second.post(`${path}/moves`, { after: 0, cells: ['A1'] }))).toBe('422 out-of-turn');

  const { body } = await playOut(match);
  expect(body).toMatchObject({ phase: 'over', winner: firstSeat, ending: 'sunk', from: 32 });
  expect(refusal(await first.post(`${path}/moves`, { after: 32, cells: ['J1'] }))).toBe('409 stale-move');
  const end = await stream.until(({ phase }) => phase === 'over');
  expect(end.players.map(({ layout }) => layout)).toEqual([fleetFromRow(1), fleetFromRow(1)]);
  expect(stream.events.flatMap(({ shots }) => shots)).toEqual((await second.get(path)).body.shots);
  expect(stream.events.filter(({ players }) => players[firstSeat].layout)).toEqual([end]);
});

test('two enemy fleets with the same outcomes give the same replies and events', async () => {
  async function transcript(enemyFleet) {
    let match;
    do match = await startMatch(api, { fleets: [fleetFromRow(1), enemyFleet] });
    while (match.firstSeat !== 0);
    const { id, path, first, second } = match;
    const stream = await first.follow(`${path}/events`);
    const replies = [];
    // A miss, a hit, and the sinking of the destroyer, which both fleets have at A5.
    for (const [turn, cell] of ['J10', 'A1', 'A5', 'B5'].entries()) {
      await stream.until(({ moveCount }) => moveCount === 2 * turn);
      replies.push(await first.post(`${path}/moves`, { after: 2 * turn, cells: ['Z9'] }));
      replies.push(await first.post(`${path}/moves`, { after: 2 * turn, cells: [cell] }));
      replies.push(
        await first.get(path),
        await first.post(`${path}/claim`),
        await first.post(`${path}/rematch`),
      );
      await stream.until(({ moveCount }) => moveCount === 2 * turn + 1);
      await second.post(`${path}/moves`, { after: 2 * turn + 1, cells: [MISSES[turn]] });
    }
    await stream.until(({ moveCount }) => moveCount === 8);
    const heard = replies.map(({ status, text, headers }) => [status, text, headers['content-length']]);
    return JSON.stringify([heard, stream.events]).replaceAll(id, 'ID');
  }
  const [carrier, battleship, , , destroyer] = fleetFromRow(1);
  const other = [
    { ...battleship, at: 'C8' },
    carrier,
    { at: 'G1', direction: 'v' },
    { at: 'A10', direction: 'h' },
    destroyer,
  ];
  const heard = await transcript(fleetFromRow(1));
  expect(heard).toContain('"outcome":"sunk"');
  expect(await transcript(other)).toBe(heard);
});

test('a restart ends the streams, and the match goes on', async () => {
  const { path, first, second } = await startMatch(api);
  const before = await second.follow(`${path}/events`);
  await first.post(`${path}/moves`, { after: 0, cells: ['A1'] });
  await server.restart();
  await before.closed;
  await second.post(`${path}/moves`, { after: 1, cells: ['J1'] });
  const { shots } = await (await second.follow(`${path}/events`)).until(() => true);
  expect(shots.map(({ outcome }) => outcome)).toEqual(['hit', 'miss']);
});

test('resigning loses, shows both fleets, and can be sent twice', async () => {
  const { path, seats } = await startMatch(api);
  const { body } = await seats[1].post(`${path}/resign`);
  expect(body).toMatchObject({ winner: 0, ending: 'resigned', players: [{ layout: fleetFromRow(1) }, {}] });
  expect((await seats[1].post(`${path}/resign`)).body).toEqual(body);
  expect(refusal(await seats[0].post(`${path}/resign`))).toBe('422 game-over');
});

test('whoever has waited seven idle days can claim the win', async () => {
  const { path, first, second, firstSeat } = await startMatch(api);
  server.time += 6 * DAY;
  await first.post(`${path}/moves`, { after: 0, cells: ['A1'] });
  server.time += 7 * DAY - 1;
  expect(refusal(await first.post(`${path}/claim`))).toBe('422 too-early');
  server.time += 1;
  expect(refusal(await second.post(`${path}/claim`))).toBe('422 nothing-to-claim');
  expect((await first.post(`${path}/claim`)).body).toMatchObject({ winner: firstSeat, ending: 'claimed' });
});

test('a new name reaches the opponent and the rematch, and does not put off a claim', async () => {
  const { path, first, second, firstSeat } = await startMatch(api);
  const stream = await second.follow(`${path}/events`);
  server.time += 7 * DAY;
  expect(refusal(await first.put(`${path}/name`, { name: ' ' }))).toBe('422 bad-name');
  await first.put(`${path}/name`, { name: ' <b>Сови</b> ' });
  await stream.until(({ players }) => players[firstSeat].name === '<b>Сови</b>');
  expect((await second.post(`${path}/claim`)).body.ending).toBe('claimed');
  expect((await second.post(`${path}/rematch`)).body.players[firstSeat].name).toBe('<b>Сови</b>');
});

test('each seat may rename itself 200 times, and a repeat is not counted', async () => {
  const { path, first, second } = await startMatch(api);
  const rename = (seat, name) => seat.put(`${path}/name`, { name });
  for (let count = 1; count <= 200; count++) await rename(first, `Team ${count}`);
  expect((await rename(first, 'Team 200')).status).toBe(200);
  expect(refusal(await rename(first, 'One more'))).toBe('422 too-many-renames');
  expect((await rename(second, 'One more')).status).toBe(200);
});

test('an opponent who never places a fleet can be claimed against', async () => {
  const { path, seats } = await startMatch(api, { fleets: [fleetFromRow(1)] });
  server.time += 7 * DAY;
  expect(refusal(await seats[1].post(`${path}/claim`))).toBe('422 nothing-to-claim');
  expect((await seats[0].post(`${path}/claim`)).body.winner).toBe(0);
});

test('the first mover is drawn', async () => {
  const drawn = new Set();
  for (let tries = 0; tries < 60 && drawn.size < 2; tries++) drawn.add((await invite(api)).match.firstSeat);
  expect(drawn).toEqual(new Set([0, 1]));
});

test('both get the same rematch, in which the other moves first', async () => {
  const { path, seats, firstSeat } = await startMatch(api, { rules: 'salvo' });
  expect(refusal(await seats[0].post(`${path}/rematch`))).toBe('422 no-rematch');
  await seats[0].post(`${path}/resign`);
  const stream = await seats[1].follow(`${path}/events`);
  const [host, guest] = await Promise.all(
    seats.map(async (seat) => (await seat.post(`${path}/rematch`)).body),
  );
  expect(host).toMatchObject({ seat: 0, phase: 'placing', firstSeat: 1 - firstSeat, rules: { salvo: true } });
  expect(guest).toEqual({ ...host, seat: 1 });
  expect((await stream.until(({ rematch }) => rematch)).rematch.id).toBe(host.id);
});

describe('the record of a match', () => {
  test('comes only at the end, only to a seat, and can be uploaded', async () => {
    const match = await startMatch(api, { name: 'Owls' });
    const { path, seats, firstSeat, invited } = match;
    expect(refusal(await seats[0].get(`${path}/record`))).toBe('409 match-not-over');
    await playOut(match);
    expect(refusal(await invited.get(`${path}/record`))).toBe('401 no-seat');
    for (const ownSeat of [0, 1]) {
      const { body: record } = await seats[ownSeat].get(`${path}/record`);
      const layout = fleetFromRow(1);
      expect(record).toMatchObject({ id: match.id, ownSeat, seats: [{ name: 'Owls', layout }, { layout }] });
      const { body } = await (await api.signIn()).put(`/games/${match.id}`, record);
      expect(body.game).toMatchObject({ status: ownSeat === firstSeat ? 'won' : 'lost', moveCount: 33 });
    }
  });

  test.each([0, 1, 2])('says who gave up with %i fleets placed', async (placed) => {
    const { path, seats } = await startMatch(api, { fleets: range(placed).map(() => fleetFromRow(1)) });
    await seats[1].post(`${path}/resign`);
    expect((await seats[0].get(`${path}/record`)).body).toMatchObject({ resigned: 1, moves: [] });
  });
});
