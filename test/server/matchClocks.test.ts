import { resultOf } from '@/features/library/describeGame';
import { recordOfMatch } from '@/formats/api/matchRecord';
import { makeLink, parseLink } from '@/formats/link/link';
import { summarise } from '@/formats/record/summarise';
import { unwrap } from '@/lib/result';
import { createServer } from '@/server/createServer';
import { say } from '../support/words';
import { refusal } from './support/client';
import { fleetFromRow, invite, startMatch } from './support/matches';
import { serverOptions } from './support/options';
import { DAY, MINUTE, serverFor } from './support/server';

const server = serverFor({}, { beatMs: 20 });
const { api, pass } = server;
const SECOND = 1000;

const join = async ({ invited, path }) => api.as((await invited.post(`${path}/join`, {})).body.secret);
const place = (seat, path) => seat.put(`${path}/fleet`, { layout: fleetFromRow(1) });

describe('a time limit', () => {
  test('starts again with each move, and when it is out the other wins, unasked', async () => {
    const { path, first, second, firstSeat } = await startMatch(api, { timeLimit: 30 });
    const stream = await first.follow(`${path}/events`);
    await pass(29 * SECOND);
    const fired = await first.post(`${path}/moves`, { after: 0, cells: ['J1'] });
    expect(fired.body).toMatchObject({ deadline: server.time + 30 * SECOND, timeLeft: 30 * SECOND });
    await pass(29 * SECOND);
    await second.put(`${path}/name`, { name: 'Slow' });
    expect((await second.post(`${path}/reactions`, { reaction: 'thinking' })).body.timeLeft).toBe(SECOND);
    await pass(SECOND);
    const end = await stream.until(({ phase }) => phase === 'over');
    expect(end).toMatchObject({ ending: 'timed-out', winner: firstSeat, deadline: null });
    expect(refusal(await second.post(`${path}/moves`, { after: 1, cells: ['J1'] }))).toBe('422 game-over');
    stream.close();
  });

  test('for placing starts when the friend joins', async () => {
    const made = await invite(api, { timeLimit: 120 });
    await place(made.host, made.path);
    await pass(DAY);
    const guest = await join(made);
    expect((await guest.get(made.path)).body.timeLeft).toBe(120 * SECOND);
    await pass(120 * SECOND);
    expect(refusal(await place(guest, made.path))).toBe('422 game-over');
    expect((await guest.get(made.path)).body).toMatchObject({ ending: 'timed-out', winner: 0 });
  });

  test('that both miss starts again for the other once one has placed', async () => {
    const made = await invite(api, { timeLimit: 30 });
    const guest = await join(made);
    await pass(DAY);
    expect((await place(guest, made.path)).body).toMatchObject({ phase: 'placing', timeLeft: 30 * SECOND });
    await pass(30 * SECOND);
    expect((await guest.get(made.path)).body.winner).toBe(1);
  });

  test.each([
    ['was restarted', 3 * SECOND, true],
    ['was down for days', 3 * DAY, true],
    ['was frozen', 40 * SECOND, false],
  ])('stands still while the server %s', async (_, away, stops) => {
    const { path, first } = await startMatch(api, { timeLimit: 30 });
    await pass(10 * SECOND);
    if (stops) await server.stop();
    server.time += away;
    if (stops) await server.restart();
    const stream = await first.follow(`${path}/events`);
    expect(await stream.until(({ timeLeft }) => timeLeft >= 20 * SECOND)).toMatchObject({
      phase: 'playing',
      timeLeft: 20 * SECOND,
    });
    await pass(20 * SECOND);
    expect((await stream.until(({ phase }) => phase === 'over')).ending).toBe('timed-out');
    stream.close();
  });

  test('leaves time to send a move again after a restart in its last second', async () => {
    const { path, first } = await startMatch(api, { timeLimit: 30 });
    await pass(29 * SECOND);
    await server.stop();
    server.time += SECOND;
    await server.restart();
    await pass(5 * SECOND);
    expect((await first.post(`${path}/moves`, { after: 0, cells: ['J1'] })).status).toBe(200);
  });

  // The server's signs of life go on through this fault, so only the refusals show it.
  test.each([
    ['a shot', (match) => match.first.post(`${match.path}/moves`, { after: 0, cells: ['J1'] }), undefined],
    ['a fleet', (match) => place(match.seats[1], match.path), [fleetFromRow(1)]],
  ])('stands still while the database refuses %s', async (_, move, fleets) => {
    const match = await startMatch(api, { timeLimit: 30, fleets });
    await pass(29 * SECOND);
    const makeRoom = await server.database().fill();
    for (let tries = 0; tries < 10; tries++) {
      expect(refusal(await move(match))).toBe('503 database-unavailable');
      await pass(5 * SECOND);
    }
    await makeRoom();
    expect((await move(match)).body).toMatchObject({ phase: 'playing', timeLeft: 30 * SECOND });
  });

  test('runs on after a refusal, which is stored, and a move against the rules wins no time', async () => {
    const { path, first } = await startMatch(api, { timeLimit: 30 });
    const fire = (cell) => first.post(`${path}/moves`, { after: 0, cells: [cell] });
    await pass(29 * SECOND);
    const makeRoom = await server.database().fill();
    await fire('J1');
    await makeRoom();
    const stored = () =>
      server.query((sql) => sql.selectFrom('outages').selectAll().where('to_at', '=', server.time).execute());
    while ((await stored()).length === 0);
    await pass(9 * SECOND);
    expect(refusal(await fire('Z99'))).toBe('422 off-board');
    expect((await first.get(path)).body.timeLeft).toBe(SECOND);
    await pass(SECOND);
    expect((await first.get(path)).body.ending).toBe('timed-out');
  });

  test('that runs out is told from a resignation in the saved game, its row and its link', async () => {
    const { path, first, second } = await startMatch(api, { timeLimit: 30 });
    await first.post(`${path}/moves`, { after: 0, cells: ['A1'] });
    await pass(31 * SECOND);
    const [won, lost] = [await first.get(path), await second.get(path)].map(({ body }) =>
      unwrap(recordOfMatch(body)),
    );
    expect([won, lost].map((game) => resultOf(say, summarise(game)))).toEqual([
      'Won: they ran out of time',
      'Lost: ran out of time',
    ]);
    expect(unwrap(parseLink(unwrap(makeLink(won.record)))).checked.record.timedOut).toBe(true);
  });

  test('waits for a rematch to be accepted', async () => {
    const { path, first, second } = await startMatch(api, { timeLimit: 30 });
    await first.post(`${path}/resign`);
    const next = `/matches/${(await first.post(`${path}/rematch`)).body.id}`;
    await place(first, next);
    await pass(DAY);
    expect((await first.get(next)).body).toMatchObject({ phase: 'placing', deadline: null });
    const stream = await first.follow(`${next}/events`);
    expect((await second.post(`${path}/rematch`)).body).toMatchObject({
      invited: null,
      timeLimit: 30,
      timeLeft: 30 * SECOND,
    });
    stream.close();
  });

  test('waits for whoever offered a rematch and left', async () => {
    const { path, first, second } = await startMatch(api, { timeLimit: 30 });
    await first.post(`${path}/resign`);
    const { id, seat } = (await first.post(`${path}/rematch`)).body;
    const next = `/matches/${id}`;
    await place(first, next);
    await second.post(`${path}/rematch`);
    await place(second, next);
    await pass(DAY);
    expect((await first.get(next)).body).toMatchObject({ phase: 'playing', invited: seat, deadline: null });
    const stream = await second.follow(`${next}/events`);
    expect((await first.post(`${next}/accept`)).body).toMatchObject({ invited: null, timeLeft: 30 * SECOND });
    await pass(31 * SECOND);
    expect((await stream.until(({ phase }) => phase === 'over')).ending).toBe('timed-out');
    stream.close();
  });

  test('is one of three, or none', async () => {
    expect(refusal(await api.post('/matches', { timeLimit: 31 }))).toBe('400 bad-request');
    const { path, first } = await startMatch(api);
    expect((await first.get(path)).body).toMatchObject({ timeLimit: null, deadline: null });
  });
});

describe('presence', () => {
  const isAt =
    (seat, wanted) =>
    ({ present }) =>
      present[seat] === wanted;

  test('follows the streams of a seat in another process, and ends when that process dies', async () => {
    const other = await createServer({
      ...serverOptions({ DATABASE_URL: server.database().url, LOG_LEVEL: 'silent' }),
      beatMs: 20,
      now: () => server.time,
    });
    const address = `${await other.listen({ host: '127.0.0.1', port: 0 })}/`;
    const { path, seats } = await startMatch(api);
    const host = await seats[0].follow(`${path}/events`);
    async function expectGuest(wanted, change) {
      host.events.length = 0;
      await change();
      await host.until(isAt(1, wanted));
    }
    expect((await host.until(isAt(0, true))).present).toEqual([true, false]);

    let guest;
    const arrive = async () => (guest = await seats[1].at(() => address).follow(`${path}/events`));
    await expectGuest(true, arrive);
    await expectGuest(false, () => guest.close());
    await expectGuest(true, arrive);
    await expectGuest(false, async () => {
      await other.close();
      server.time += 11 * SECOND;
    });
    host.close();
  });
});

describe('a short code', () => {
  test('is forgiving to type, seats one person, and is cancelled by the next', async () => {
    const { host, path, id } = await invite(api);
    const cancelled = (await host.post(`${path}/code`)).body.code;
    const { code } = (await host.post(`${path}/code`)).body;
    expect(code).toMatch(/^\w{4}-\w{4}$/);
    expect(refusal(await api.post('/invitations', { code: cancelled }))).toBe('404 not-found');
    expect(
      (await api.post('/invitations', { code: ` ${code.toLowerCase().replace('-', ' ')}` })).body,
    ).toEqual({ id, kind: 'match' });
    expect(refusal(await api.as(code).post(`${(await invite(api)).path}/join`, {}))).toBe('404 not-found');
    expect((await api.as(code).post(`${path}/join`, {})).body.match.seat).toBe(1);
    expect(refusal(await api.as(code).post(`${path}/join`, {}))).toBe('409 seat-taken');
    expect(refusal(await host.post(`${path}/code`))).toBe('409 seat-taken');
    expect(await server.dump()).not.toContain(code);
  });

  test('expires after an hour, and the link does not', async () => {
    const { host, path, invited } = await invite(api);
    const { code } = (await host.post(`${path}/code`)).body;
    await pass(60 * MINUTE);
    expect(refusal(await api.post('/invitations', { code }))).toBe('404 not-found');
    expect(refusal(await api.as(code).post(`${path}/join`, {}))).toBe('404 not-found');
    expect((await invited.post(`${path}/join`, {})).status).toBe(200);
  });

  test('has the tight rate limit', async () => {
    await server.restart({ SIGN_IN_RATE_LIMIT: '2' });
    const guess = async () => (await api.post('/invitations', { code: 'AAAA-AAAA' })).status;
    expect([await guess(), await guess(), await guess()]).toEqual([404, 404, 429]);
    await server.restart();
  });
});

test('a reaction reaches the other seat, is never free text, and has a limit', async () => {
  const { path, seats } = await startMatch(api);
  const stream = await seats[1].follow(`${path}/events`);
  const say = (reaction) => seats[0].post(`${path}/reactions`, { reaction });
  expect(refusal(await say('you are slow'))).toBe('400 bad-request');
  await say('hello');
  expect((await stream.until(({ reactions }) => reactions[0])).reactions).toEqual([
    { reaction: 'hello', count: 1 },
    null,
  ]);
  for (let sent = 1; sent < 100; sent++) await say('ouch');
  expect(refusal(await say('ouch'))).toBe('422 too-many-reactions');
  stream.close();
});

test('a series keeps its score, and a rematch of an old match is a new one', async () => {
  const { path, seats } = await startMatch(api);
  const rematch = async (seat) => (await seats[seat].post(`${path}/rematch`)).body;
  await seats[0].post(`${path}/resign`);
  const second = await rematch(0);
  await place(seats[1], `/matches/${second.id}`);
  await seats[0].post(`/matches/${second.id}/resign`);
  const third = await rematch(1);
  expect(third).toMatchObject({ phase: 'placing', series: [0, 2] });
  expect(third.id).not.toBe(second.id);

  // One that is taken back before it is accepted counts for nobody.
  await seats[1].post(`/matches/${third.id}/resign`);
  expect(await rematch(0)).toMatchObject({ phase: 'placing', series: [0, 2] });
});
