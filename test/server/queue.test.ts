import { range } from '@/lib/lists';
import { freshId } from '@/lib/random';
import { RUSSIAN } from '@/rules/battleship/presets';
import { AWAY_MS } from '@/server/matches/queue';
import { refusal } from './support/client';
import { freshDatabase } from './support/database';
import { fleetFromRow } from './support/matches';
import { startServerProcess } from './support/processes';
import { DAY, MINUTE, serverFor } from './support/server';

const server = serverFor({ SIGN_IN_RATE_LIMIT: '1000' });

beforeEach(() => void (server.time += MINUTE));

/** Each call takes a tenth of a second, and gives the match or `null`. */
function waiter(wish = {}, api = server.api) {
  const seat = api.as(freshId());
  async function matchIn(reply) {
    const { status, body } = await reply;
    expect(status).toBe(200);
    server.time += 100;
    return body.match;
  }
  return {
    seat,
    ask: (body = wish) => matchIn(seat.put('/queue', body)),
    leave: () => matchIn(seat.delete('/queue')),
  };
}

/** What each gets, when they take turns to ask three times. */
async function settle(...waiters) {
  const matches = [];
  for (let turn = 0; turn < 3; turn++)
    for (const [index, { ask }] of waiters.entries()) matches[index] = await ask();
  return matches;
}

test('two who want the same rules get one match', async () => {
  const owls = waiter({ name: 'Owls', rules: 'russian' });
  const renamed = RUSSIAN.ships.map(({ size }, ship) => ({ name: `boat ${ship}`, size }));
  const foxes = waiter({ name: 'Foxes', bot: true, rules: { ...RUSSIAN, ships: renamed } });
  const [first, second] = await settle(owls, foxes);
  const players = [
    { name: 'Owls', bot: false },
    { name: 'Foxes', bot: true },
  ];
  expect(first).toMatchObject({ seat: 0, phase: 'placing', rules: RUSSIAN, timeLimit: 120, players });
  expect(second).toMatchObject({ seat: 1, id: first.id });
  expect((await server.dump()) + server.logs.join()).not.toContain(owls.seat.token);
});

test('strangers cannot chat by renaming their teams, in their match or its rematch', async () => {
  const [owls, foxes] = [waiter(), waiter()];
  const [first] = await settle(owls, foxes);
  await foxes.seat.post(`/matches/${first.id}/resign`);
  const { body: rematch } = await owls.seat.post(`/matches/${first.id}/rematch`);
  expect(rematch.id).not.toBe(first.id);
  for (const { id, strangers } of [first, rematch]) {
    expect(strangers).toBe(true);
    expect(refusal(await owls.seat.put(`/matches/${id}/name`, { name: 'Who are you' }))).toBe(
      '422 strangers',
    );
  }
});

test('a stranger who never places loses on time', async () => {
  const [here, gone] = [waiter(), waiter()];
  const [{ id, seat }] = await settle(here, gone);
  await here.seat.put(`/matches/${id}/fleet`, { layout: fleetFromRow(1) });
  await server.pass(2 * MINUTE);
  const { body: match } = await here.seat.get(`/matches/${id}`);
  expect(match).toMatchObject({ ending: 'timed-out', winner: seat });
});

test('nobody is paired with themself, or under other rules', async () => {
  const alone = waiter();
  expect(await settle(alone, alone, waiter({ rules: 'salvo' }), waiter({ rules: { width: 11 } }))).toEqual([
    null,
    null,
    null,
    null,
  ]);
});

test('nobody is paired with one who left without a word, a moment before they came', async () => {
  await settle(waiter());
  expect(await settle(waiter())).toEqual([null]);
});

test('nor with one who has stopped waiting, or now wants other rules', async () => {
  const [stays, stops, changes] = [waiter(), waiter(), waiter()];
  for (const each of [stays, stops, changes]) await each.ask();
  expect([await stops.leave(), await stops.leave(), await changes.ask({ rules: 'salvo' })]).toEqual([
    null,
    null,
    null,
  ]);
  expect(await settle(stays)).toEqual([null]);
});

test('nor, on waking, with one who came and went meanwhile', async () => {
  const sleeper = waiter();
  await sleeper.ask();
  server.time += AWAY_MS;
  await waiter().ask();
  expect(await settle(sleeper)).toEqual([null]);
});

test('one who leaves too late is given the match, through a restart, for a day', async () => {
  const [early, late] = [waiter(), waiter()];
  await early.ask();
  await late.ask();
  const { id } = await early.ask();
  await server.restart();
  expect((await late.leave()).id).toBe(id);
  server.time += DAY + MINUTE;
  await server.restart();
  await server.restart();
  expect(await late.leave()).toBeNull();
});

test('a bad wish is refused, and says why', async () => {
  const { seat } = waiter();
  expect((await server.api.as('short').put('/queue', {})).body.message).toMatch(
    /^Authorization is not valid. A secret is/,
  );
  expect(refusal(await seat.put('/queue', { rules: { width: 101 } }))).toBe('422 board-too-large');
  expect((await seat.put('/queue', { rules: { width: 5, height: 3 } })).status).toBe(422);
  expect((await seat.put('/queue', { name: ' ' })).status).toBe(422);
});

describe('at a tight limit', () => {
  const strict = serverFor({ SIGN_IN_RATE_LIMIT: '1' });

  test('a newcomer is refused, and one who is waiting is not', async () => {
    expect(await settle(waiter({}, strict.api))).toEqual([null]);
    expect(refusal(await strict.api.as(freshId()).put('/queue', {}))).toBe('429 too-many-requests');
  });
});

test('a crowd that comes at once, to two processes, ends up in pairs', async () => {
  const database = await freshDatabase();
  const processes = [];
  try {
    while (processes.length < 2) processes.push(await startServerProcess({ DATABASE_URL: database.url }));
    const matches = await Promise.all(
      range(20).map(async () => {
        const secret = freshId();
        const askAt = ({ api }) => waiter({}, { as: () => api.as(secret) }).ask();
        // Each asks both processes at once, as two tabs might.
        for (;;) {
          const [one, other] = await Promise.all(processes.map(askAt));
          if (!one || !other) continue;
          expect(other.id).toBe(one.id);
          return one;
        }
      }),
    );
    expect(new Set(matches.map(({ id }) => id)).size).toBe(10);
    expect(new Set(matches.map(({ id, seat }) => id + seat)).size).toBe(20);
  } finally {
    await Promise.all(processes.map((each) => each.stop('SIGKILL')));
    await database.drop();
  }
}, 120_000);
