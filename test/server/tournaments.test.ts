// Random tournaments on two processes that share a database. A kill can fall between any two of its statements.
import fc from 'fast-check';
import { newRoomSchema } from '@/formats/api/rooms';
import { createRandom, freshId, pick, randomBelow } from '@/lib/random';
import { openDatabase } from '@/server/database/openDatabase';
import { Watch } from '@/server/live/watch';
import { fire, place, resign } from '@/server/matches/decisions';
import { Matches } from '@/server/matches/matches';
import { Refusal } from '@/server/refusal';
import { join, remove } from '@/server/rooms/decisions';
import { Rooms } from '@/server/rooms/rooms';
import { commonView } from '@/server/rooms/views';
import { hashOf } from '@/server/secrets';
import { freshDatabase } from './support/database';

const RULES = { width: 2, height: 1, ships: [{ name: 'boat', size: 1 }] };
const FLEET = [{ at: 'A1', direction: 'h' }];
const [MINUTE, HOUR] = [60_000, 3_600_000];

let stored;
let database;
beforeAll(async () => {
  stored = await freshDatabase();
  database = await openDatabase(stored.url);
});
afterAll(async () => {
  await database.close();
  await stored.drop();
});

let time = Date.UTC(2030, 0, 1);
const seen = new Set();

/** Two servers that are killed together, after a random number of statements, and come back an hour later. */
function clusterOf(random) {
  let life;
  let processes = [];
  function boot() {
    const own = (life = { statements: 20 + randomBelow(random, 400) });
    function spend() {
      if (own.statements-- <= 0) throw new Error('killed');
    }
    const mortal = {
      sql: database.sql.withPlugin({
        transformQuery: ({ node }) => (spend(), node),
        transformResult: async ({ result }) => result,
      }),
      // A commit may be stored and never acknowledged.
      commitAndAnnounce: async (row) => (spend(), database.commitAndAnnounce(row).finally(spend)),
    };
    const context = { settings: { maxStreams: 1 }, database: mortal, now: () => time };
    processes.forEach(({ watch }) => watch.streams.close());
    processes = [0, 1].map(() => {
      const watch = new Watch(context);
      const matches = new Matches({ ...context, watch });
      return {
        watch,
        matches,
        rooms: new Rooms({ ...context, watch, matches, tasks: { run: () => FLEET } }, null),
      };
    });
  }
  boot();

  /** Sends it again after a kill, as a page does. If it had been stored after all, it may then be refused. */
  async function call(act) {
    for (let wasKilled = false; ; wasKilled = true) {
      try {
        const process = pick(random, processes);
        if (wasKilled) await process.watch.beat();
        return await act(process);
      } catch (error) {
        if (wasKilled && error instanceof Refusal) return undefined;
        if (life.statements >= 0) throw error;
        seen.add('kill');
        time += HOUR;
        boot();
      }
    }
  }

  async function passMinute() {
    const beat_at = (time += MINUTE);
    await database.sql
      .insertInto('processes')
      .values({ id: 'neighbour', beat_at })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ beat_at }))
      .execute();
    await call(async ({ watch }) => (await watch.changed(null), watch.beat()));
  }
  return { call, passMinute, close: () => processes.forEach(({ watch }) => watch.streams.close()) };
}

/** The standings as the manual words them, from the test's own notes of who beat whom. */
function oracle(format, people, duels, rounds) {
  const beaten = (id) =>
    duels.filter(({ winner }) => winner === id).map(({ pair }) => pair[0] + pair[1] - id);
  const merits = people
    .filter(({ gone }) => gone !== 'removed')
    .map(({ id, gone, lastRound }) => {
      const isOut = gone || duels.some(({ pair, winner }) => pair.includes(id) && winner !== id);
      const reach = format === 'knockout' && isOut ? lastRound : rounds + 1;
      const [points, tieBreak] = [beaten(id).length, beaten(id).flatMap(beaten).length];
      return { id, points, tieBreak, merit: reach * 1e6 + points * 1e3 + tieBreak };
    });
  return merits.map(({ merit, ...row }) => ({
    ...row,
    rank: 1 + merits.filter((other) => other.merit > merit).length,
  }));
}

const FATES = ['sunk', 'resigned', 'never placed', 'never fired', 'both away', 'left', 'removed'];

async function playTournament(format, size, seed) {
  const random = createRandom(seed);
  const { call, passMinute, close } = clusterOf(random);
  const hostSecret = freshId();
  const host = hashOf(hostSecret);
  const wanted = newRoomSchema.parse({
    kind: 'tournament',
    name: 'Cup',
    rules: RULES,
    format,
    timeLimit: 30,
  });
  const id = await call(({ rooms }) => rooms.add(wanted, hostSecret));
  const view = () => call(async ({ rooms, watch }) => commonView(watch, await rooms.look(id)));
  const [people, duels] = [[], []];
  const active = () => people.filter(({ gone }) => !gone);

  async function arrive() {
    const person = { id: people.length + 1, hash: freshId(), gone: null, lastRound: 0 };
    const member = { name: `Team ${person.id}`, bot: false, secretHash: person.hash };
    await call(({ rooms }) => rooms.act(id, (room, now) => join(room, member, now)));
    people.push(person);
  }

  async function depart(person, how) {
    const asker = how === 'left' ? person.hash : host;
    await call(({ rooms }) => rooms.act(id, (room, now) => remove(room, asker, person.id, now)));
    person.gone = duels.some(({ pair }) => pair.includes(person.id)) ? how : 'removed';
  }

  async function playDuel(match, seats) {
    const act = (seat, decision) => call(({ matches }) => matches.move(match, seats[seat].hash, decision));
    const fate = pick(random, FATES.slice(0, random() < 0.6 ? 5 : undefined));
    const { firstSeat } = await act(0, () => null);
    const winner = fate === 'never fired' ? 1 - firstSeat : randomBelow(random, 2);
    seen.add(fate);
    duels.push({
      pair: seats.map((person) => person.id),
      winner: fate === 'both away' ? null : seats[winner].id,
    });
    if (fate === 'both away') return;
    await act(winner, place(FLEET));
    if (fate === 'never placed') return;
    await act(1 - winner, place(FLEET));
    if (fate === 'resigned') await act(1 - winner, resign);
    if (fate === 'left' || fate === 'removed') await depart(seats[1 - winner], fate);
    if (fate !== 'sunk') return;
    if (firstSeat !== winner) await act(firstSeat, fire(0, ['B1']));
    await act(winner, fire(Number(firstSeat !== winner), ['A1']));
  }

  const haveMet = (one, other) => duels.some(({ pair }) => pair.includes(one.id) && pair.includes(other.id));
  const isIn = ({ id: own }) =>
    format !== 'knockout' || duels.every(({ pair, winner }) => !pair.includes(own) || winner === own);
  const mayMeet = (one, other) => one !== other && isIn(one) && isIn(other) && !haveMet(one, other);
  const anyMayMeet = (some) => some.some((one) => some.some((other) => mayMeet(one, other)));

  while (people.length < size) await arrive();
  let round = 0;
  while (anyMayMeet(active())) {
    await call(({ rooms }) => rooms.startRound(id, host));
    const started = await view();
    expect(started).toMatchObject({ round: ++round, phase: 'playing' });
    const pairs = started.players
      .filter(({ duel }) => duel?.seat === 0)
      .map(({ id: own, duel }) => [duel.id, [people[own - 1], people[duel.enemy - 1]]]);
    const paired = pairs.flatMap(([, seats]) => seats);
    expect(new Set(paired).size).toBe(paired.length);
    expect(pairs.filter(([, seats]) => !mayMeet(...seats) || seats.some(({ gone }) => gone))).toEqual([]);
    expect(anyMayMeet(active().filter((person) => !paired.includes(person)))).toBe(false);
    for (const person of active().filter(isIn)) person.lastRound = round;

    if (people.length < size + 2 && random() < 0.3) await arrive().then(() => seen.add('late'));
    for (const [match, seats] of pairs) await playDuel(match, seats);
    await passMinute();
    expect((await view()).phase).not.toBe('playing');
    if (active().length > 0 && random() < 0.15)
      await depart(pick(random, active()), pick(random, ['left', 'removed']));

    const rows = (await view()).players.map(({ id: own, points, tieBreak, rank }) => ({
      id: own,
      points,
      tieBreak,
      rank,
    }));
    expect(rows).toEqual(oracle(format, people, duels, round).sort((a, b) => a.rank - b.rank));
  }
  expect(await view()).toMatchObject({ phase: 'over', round, rounds: round });
  close();
}

test('every tournament ends, with the right standings, through joins, leaves, time-outs and kills', async () => {
  const formats = fc.constantFrom('round-robin', 'knockout');
  await fc.assert(fc.asyncProperty(formats, fc.integer({ min: 2, max: 7 }), fc.nat(), playTournament), {
    numRuns: Number(process.env.PROPERTY_RUNS ?? 25),
    endOnFailure: true,
  });
  expect(seen).toEqual(new Set([...FATES, 'late', 'kill']));
}, 600_000);
