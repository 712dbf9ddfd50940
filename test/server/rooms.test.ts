import { blankKnowledge, learnNumber } from '@/engine/minesweeper/knowledge';
import { sweepSafeCells } from '@/engine/minesweeper/noGuess';
import { checkRecord } from '@/formats/record/checkRecord';
import { summarise } from '@/formats/record/summarise';
import { range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { FIELD_LEVELS, minesOf, numbersOf } from '@/rules/minesweeper/layout';
import { refusal } from './support/client';
import { followRoom, makeRoom, secretOf } from './support/rooms';
import { DAY, serverFor } from './support/server';

const server = serverFor({}, { beatMs: 20 });
const { api, pass } = server;
const SECOND = 1000;
const TEAMS = ['Otters', 'Owls', 'Foxes'];

describe('getting into a room', () => {
  test('a race is Classic unless it says otherwise, and only hashes of its codes are stored', async () => {
    const made = await makeRoom(api);
    const { room, secret, invitation, watch } = made;
    expect(room).toMatchObject({ round: 0, phase: 'waiting', role: 'host', settings: { rules: CLASSIC } });
    expect(invitation.link).toBe(`${server.address}#/room/${room.id}/join/${invitation.code}`);
    const dump = await server.dump();
    for (const code of [secret, invitation.code, invitation.shortCode, watch.code])
      expect(dump).not.toContain(code);
  });

  test('the host and the projector are given their links again, and nobody is given more', async () => {
    const { host, watcher, invited, players, path, invitation, watch, secret } = await makeRoom(api, {}, [
      'Owls',
    ]);
    expect((await host.get(`${path}/links`)).body).toMatchObject({
      invitation,
      watch,
      host: { code: secret },
    });
    expect((await watcher.get(`${path}/links`)).body).toEqual({ invitation, watch, host: null });
    for (const other of [players[0], invited])
      expect(refusal(await other.get(`${path}/links`))).toBe('401 no-seat');
  });

  test('the spoken code finds the room and joins it, however it is typed', async () => {
    const { room, path, invitation, table } = await makeRoom(api);
    const code = invitation.shortCode.toLowerCase().replace('-', '');
    await pass(DAY);
    expect((await api.post('/invitations', { code })).body).toEqual({ id: room.id, kind: 'room' });
    expect((await api.as(code).get(`${path}/invitation`)).body).toMatchObject({
      name: 'Friday cup',
      closed: null,
    });
    await api.as(code).post(`${path}/players`, { name: 'Robot', bot: true });
    expect(await table('name', 'bot')).toEqual([['Robot', true]]);
    expect(refusal(await api.as('AAAA-AAAA').post(`${path}/players`, { name: 'Owls' }))).toBe(
      '404 not-found',
    );
  });

  test('a join that is sent twice makes one player, and a name is not given twice', async () => {
    const { invited, path, join, table, watch } = await makeRoom(api);
    const secret = 'a'.repeat(32);
    const twice = await Promise.all([join('Owls', { secret }), join('Owls', { secret })]);
    expect(twice.map(({ id }) => id)).toEqual([1, 1]);
    expect(refusal(await invited.post(`${path}/players`, { name: ' OWLS' }))).toBe('409 name-taken');
    expect(refusal(await invited.post(`${path}/players`, { name: 'Spy', secret: watch.code }))).toBe(
      '400 bad-request',
    );
    expect(await table('name')).toEqual([['Owls']]);
  });

  test('the host locks, renames, removes and plays too', async () => {
    const { host, invited, players, path, secret, table } = await makeRoom(api, {}, TEAMS);
    const stream = await followRoom(players[1], path);
    await host.patch(path, { locked: true, name: 'Final' });
    expect((await invited.post(`${path}/players`, { name: 'Late' })).body.facts).toEqual({ why: 'locked' });
    expect((await host.post(`${path}/players`, { name: 'Teacher' })).body).toEqual({ id: 4, secret });
    await host.patch(`${path}/players/1`, { name: 'Beavers' });
    await host.delete(`${path}/players/2`);
    await stream.closed;
    expect((await players[1].get(path)).body.facts).toEqual({ why: 'removed' });
    expect(await table('name')).toEqual([['Beavers'], ['Foxes'], ['Teacher']]);
    expect((await host.get(path)).body).toMatchObject({ name: 'Final', role: 'host', you: 4 });
    await host.delete(`${path}/players/4`);
    expect((await host.get(path)).body).toMatchObject({ role: 'host', you: null });
  });

  test('nobody else may do what the host does', async () => {
    const { watcher, players, path } = await makeRoom(api, {}, TEAMS);
    for (const other of [watcher, players[0]]) {
      const replies = await Promise.all([
        other.patch(path, { locked: true }),
        other.patch(`${path}/players/1`, { name: 'Mine' }),
        other.delete(`${path}/players/2`),
        other.post(`${path}/rounds`),
        other.post(`${path}/rounds/1/end`),
        other.get(`${path}/results.csv`),
      ]);
      expect(new Set(replies.map(refusal))).toEqual(new Set(['403 host-only']));
    }
  });

  test.each([
    [{ kind: 'relay' }, 'The kind is race or tournament.'],
    [{ name: ' ' }, 'A room’s name has 1 to 30 characters.'],
    [{ second: 30 }, 'second'],
    [{ format: 'knockout' }, 'format'],
    [{ seconds: 1 }, 'seconds is not valid.'],
    [{ rules: { width: 27 } }, 'at most 26 cells'],
    [{ rules: { width: 5, height: 2 } }, 'fit'],
    [{ rules: 'small', minefield: 'expert' }, 'not both'],
    [{ kind: 'tournament', format: 'knockout', rounds: 2 }, 'cannot be set'],
  ])('%j is refused with its cause', async (wanted, cause) => {
    const { body } = await api.post('/rooms', { name: 'Cup', kind: 'race', ...wanted });
    expect(body.message).toContain(cause);
  });
});

describe('a race', () => {
  test('everyone hunts one fleet, fewest shots wins, and points add up over the rounds', async () => {
    const race = await makeRoom(api, { rules: 'small', rounds: 2, seconds: 60 }, TEAMS);
    const [otters, owls, foxes] = race.players;
    const stream = await followRoom(race.watcher, race.path);
    await race.start();
    const first = await secretOf(server, race);
    await pass(5 * SECOND);
    await race.play(otters, [first.others[0], ...first.targets]);
    await race.play(foxes, first.targets.slice(0, 3));
    await stream.reaches(({ players }) => players[0].place === 1);
    await pass(5 * SECOND);
    expect((await race.play(owls, first.targets)).at(-1).body).toMatchObject({ status: 'won', moveCount: 7 });
    expect(await race.table('name', 'place', 'score', 'toGo')).toEqual([
      ['Owls', 1, 7, 0],
      ['Otters', 2, 8, 0],
      ['Foxes', null, null, 4],
    ]);
    const live = await stream.reaches(({ playingCount }) => playingCount === 1);
    expect(live.players).toEqual((await race.read()).players);

    const late = await race.join('Wrens');
    expect(refusal(await late.post(`${race.path}/moves`, { after: 0, action: 'fire', cells: ['A1'] }))).toBe(
      '422 not-in-round',
    );
    await pass(50 * SECOND);
    await stream.reaches(({ phase }) => phase === 'waiting');
    expect(refusal((await race.play(foxes, first.targets.slice(3, 4)))[0])).toBe('422 game-over');

    await race.start();
    const { targets, others } = await secretOf(server, race);
    const stale = await otters.post(`${race.path}/moves?round=1`, {
      after: 0,
      action: 'fire',
      cells: ['A1'],
    });
    expect(refusal(stale)).toBe('422 game-over');
    await race.play(otters, targets);
    await race.play(late, targets);
    await race.play(owls, [others[0], ...targets]);
    await foxes.post(`${race.path}/moves`, { after: 0, action: 'resign' });
    // Otters and Owls are level on points, and Otters took less time.
    expect(await race.table('name', 'rank', 'points', 'tieBreak')).toEqual([
      ['Otters', 1, 5, 5 * SECOND],
      ['Owls', 2, 5, 10 * SECOND],
      ['Wrens', 3, 3, 60 * SECOND],
      ['Foxes', 4, 0, 120 * SECOND],
    ]);
    const { timeLeft, ...end } = await stream.reaches(({ phase }) => phase === 'over');
    expect(await race.read()).toEqual({ ...end, timeLeft });
    expect((await race.start()).body.facts).toEqual({ why: 'over' });
    stream.close();

    expect((await foxes.get(`${race.path}/rounds/1`)).body).toEqual({
      round: 1,
      entrants: 3,
      fleet: first.fleet,
      mines: null,
      opening: null,
      scores: [7, 8].map((score) => ({ score, count: 1 })),
      firstShots: { [first.targets[0]]: 2, [first.others[0]]: 1 },
    });
    const own = (await foxes.get(`${race.path}/rounds/1/games/3`)).body;
    expect(summarise(unwrap(checkRecord(own)))).toMatchObject({
      status: 'lost',
      timedOut: true,
      moveCount: 3,
    });
    const seen = (await owls.get(`${race.path}/rounds/1/games/3`)).body;
    expect(seen).toEqual({ ...own, shared: true, id: expect.not.stringMatching(own.id) });
    expect((await (await api.signIn()).put(`/games/${own.id}`, own)).body.outcome).toBe('stored');
  });

  test('a minefield needs no guess from the opening that everyone is given, and the fastest wins', async () => {
    const race = await makeRoom(api, { minefield: 'intermediate' }, TEAMS);
    await race.start();
    const { mines, opening, others } = await secretOf(server, race);
    const rules = FIELD_LEVELS.intermediate;
    const [numbers, knowledge] = [numbersOf(rules, minesOf(rules, mines)), blankKnowledge(rules)];
    const [first] = minesOf(rules, [opening]);
    learnNumber(knowledge, first, numbers[first]);
    expect(sweepSafeCells(knowledge, (cell) => numbers[cell])).toBeNull();

    const games = await Promise.all(
      race.players.map(async (player) => (await player.get(race.path)).body.game),
    );
    for (const game of games) expect(game).toMatchObject({ moveCount: 1, board: games[0].board });
    await pass(7500);
    const open = new Set(Object.keys(games[0].record.moves[0].report.opened));
    let after = 1;
    for (const cell of others) {
      if (open.has(cell)) continue;
      const { body } = await race.players[1].post(`${race.path}/moves`, {
        after: after++,
        action: 'open',
        cells: [cell],
      });
      Object.keys(body.opened).forEach((each) => open.add(each));
    }
    await race.play(race.players[0], [mines[0]], 'open');
    await race.host.post(`${race.path}/rounds/1/end`);
    expect(await race.table('name', 'status', 'score', 'points')).toEqual([
      ['Owls', 'won', 7500, 3],
      ['Otters', 'lost', null, 0],
      ['Foxes', 'lost', null, 0],
    ]);
    const records = await Promise.all(
      [1, 2, 3].map((id) => race.host.get(`${race.path}/rounds/1/games/${id}`)),
    );
    expect(records.map(({ body }) => summarise(unwrap(checkRecord(body))))).toMatchObject([
      { status: 'lost' },
      { status: 'won', score: 7500, rules: { dealer: 'no-guess' } },
      { abandoned: true, practice: true },
    ]);
  });

  test('a double tap starts one round, and leaves no games behind', async () => {
    const race = await makeRoom(api, {}, TEAMS);
    const replies = await Promise.all([race.start(), race.start()]);
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
    const games = (sql) =>
      sql.selectFrom('games').select('key').where('room_key', '=', `room:${race.room.id}`).execute();
    expect(await server.query(games)).toHaveLength(3);
  });

  test('one who leaves keeps their results, and one who is removed counts as never having raced', async () => {
    const race = await makeRoom(api, { rules: 'small' }, TEAMS);
    await race.start();
    const { targets, others } = await secretOf(server, race);
    await race.play(race.players[0], targets);
    await race.play(race.players[1], [others[0], ...targets]);
    await race.players[2].delete(`${race.path}/players/3`);
    await race.host.delete(`${race.path}/players/1`);
    expect(await race.table('name', 'status', 'place', 'points')).toEqual([
      ['Owls', 'won', 1, 2],
      ['Foxes', 'left', null, 0],
    ]);
  });

  test('a restart loses no seat and no move, and the clock stands still meanwhile', async () => {
    const race = await makeRoom(api, { seconds: 60 }, TEAMS);
    await race.start();
    await race.play(race.players[0], ['A1', 'B2']);
    await pass(20 * SECOND);
    await server.stop();
    server.time += 10 * 60 * SECOND;
    await server.restart();
    const { body } = await race.players[0].get(race.path);
    expect(body).toMatchObject({ phase: 'playing', timeLeft: 40 * SECOND, game: { moveCount: 2 } });
  });

  test('a player is sent a few rows, and nothing of a move that changes none of them', async () => {
    const race = await makeRoom(
      api,
      {},
      range(20).map((index) => `Team ${index}`),
    );
    const [own, projector] = await Promise.all(
      [race.players[19], race.watcher].map((each) => followRoom(each, race.path)),
    );
    await race.start();
    const ids = ({ players }) => players.map(({ id }) => id);
    expect(ids(await own.reaches(({ round }) => round === 1))).toEqual([1, 2, 3, 4, 5, 6, 7, 20]);
    await projector.reaches(({ round, players }) => round === 1 && players[19].present);
    const { others, targets } = await secretOf(server, race);
    const heard = own.events.length;
    await race.play(race.players[10], [others[0]]);
    await projector.reaches(({ players }) => players[10].moveCount === 1);
    expect(projector.events.at(-1)).toEqual({ players: [expect.objectContaining({ id: 11 })] });
    await race.play(race.players[11], [targets[0]]);
    expect(ids(await own.reaches(({ players }) => players[0].id === 12))).toEqual([12, 1, 2, 3, 4, 5, 6, 20]);
    expect(own.events).toHaveLength(heard + 1);
    own.close();
    await projector.reaches(({ players }) => players.every(({ present }) => !present));
    projector.close();
  });
});

test('names stay text in the results', async () => {
  const names = ['=1+1', '@SUM(A1)', '-2', '007', 'TRUE', 'Mar 3', 'Say "hi", Zoë', 'Марс', 'Marlins 2'];
  const race = await makeRoom(api, { rules: 'small' }, names);
  await race.start();
  await pass(1500);
  await race.play(race.players[0], (await secretOf(server, race)).targets);
  await race.host.post(`${race.path}/rounds/1/end`);
  const { text, headers } = await race.host.get(`${race.path}/results.csv`);
  expect(headers['content-type']).toBe('text/csv; charset=utf-8');
  const lost = (name) => `1,${name},false,lost,true,0,0,1.5,,,0,0,2`;
  expect(text.split('\r\n')).toEqual([
    '\uFEFFround,name,bot,status,timed_out,moves,shots,seconds,place,opponent,points,total_points,rank',
    `1,"'=1+1",false,won,false,7,7,1.5,1,,9,9,1`,
    ...[
      `"'@SUM(A1)"`,
      `"'-2"`,
      `"'007"`,
      `"'TRUE"`,
      `"'Mar 3"`,
      '"Say ""hi"", Zoë"',
      '"Марс"',
      '"Marlins 2"',
    ].map(lost),
    '',
  ]);
});

test('an idle room goes after 30 days, with its games', async () => {
  const [idle, busy] = [await makeRoom(api, {}, TEAMS), await makeRoom(api)];
  await idle.start();
  await idle.host.post(`${idle.path}/rounds/1/end`);
  await pass(30 * DAY - 1);
  await busy.join('Owls');
  expect((await idle.read()).round).toBe(1);
  await pass(1);
  expect((await idle.host.get(idle.path)).body.facts).toEqual({ why: 'room' });
  expect(refusal(await idle.invited.post(`${idle.path}/players`, { name: 'Late' }))).toBe('404 not-found');
  // A server sweeps as it starts, and finishes that before it stops.
  await server.restart();
  await server.restart();
  expect(await server.dump()).not.toContain(idle.room.id);
  expect((await busy.read()).playerCount).toBe(1);
});
