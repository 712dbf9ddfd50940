import { freshId } from '@/lib/random';
import { soloRecord } from '../support/records';
import { freshEmail, refusal } from './support/client';
import { invite } from './support/matches';
import { MINUTE, serverFor } from './support/server';

const server = serverFor({}, { impatient: true });
const { api } = server;

const fire = ({ player, id }) =>
  player.post(`/games/${id}/moves`, { after: 0, action: 'fire', cells: ['A1'] });
const rename = ({ player, id }) => player.patch(`/games/${id}`, { title: 'Lunch' });

const WRITES = {
  'signing in': () => api.post('/sessions', { email: freshEmail() }),
  'signing out': ({ player }) => player.delete('/sessions/current'),
  'a device code': ({ player }) => player.post('/profile/device-code'),
  'a recovery code': ({ player }) => player.post('/profile/recovery-code'),
  'a new game': ({ player }) => player.post('/games', { kind: 'battleship' }),
  'a move': fire,
  'an upload': ({ player }, id = freshId()) => player.put(`/games/${id}`, soloRecord(['A1'], { id })),
  'a rename': rename,
  'deleting a game': ({ player, id }) => player.delete(`/games/${id}`),
  'deleting a profile': ({ player }) => player.delete('/profile'),
  'a new match': () => api.post('/matches', {}),
  'joining a match': ({ match }) => api.as(match.invitation.code).post(`${match.path}/join`, {}),
};

async function setUp() {
  const player = await api.signIn();
  const { id } = (await player.post('/games', { kind: 'battleship' })).body;
  return { player, id, match: await invite(api) };
}

async function during(fault, act) {
  const end = await server.database()[fault]();
  return act().finally(end);
}

describe.each([
  ['lock', '503 database-unavailable', /has locked it/, /SQLITE_BUSY|55P03/],
  ['fill', '503 database-unavailable', /disk is full\./, /SQLITE_FULL|53100/],
  ['abort', '500 server-error', /log has the cause/, /the true cause/],
])('after the fault "%s"', (fault, status, told, logged) => {
  test.each(Object.keys(WRITES))(
    '%s is refused with the cause, and another write is stored',
    async (name) => {
      const given = await setUp();
      const before = await server.dump();
      server.logs.length = 0;
      const refused = await during(fault, () => WRITES[name](given));
      expect(refusal(refused)).toBe(status);
      expect(refused.body.message).toMatch(told);
      expect(server.logs.join()).toMatch(logged);
      expect(await server.dump()).toBe(before);

      // The dump is read through another connection, so it holds only what was committed.
      expect((await (name === 'a move' ? rename : fire)(given)).status).toBe(200);
      expect(await server.dump()).not.toBe(before);
      expect((await WRITES[name](given)).status).toBeLessThan(300);
    },
  );
});

describe('health', () => {
  const health = () => api.get('/health');

  test('says that the disk is full from the first failed write until there is room', async () => {
    expect((await health()).status).toBe(200);
    const before = await server.dump();
    await during('fill', async () => {
      await WRITES['signing in']();
      for (const reply of [await health(), await health()]) {
        expect(reply).toMatchObject({
          status: 503,
          body: { message: expect.stringMatching(/disk is full/) },
        });
      }
    });
    expect((await health()).status).toBe(200);
    expect(await server.dump()).toBe(before);
  });

  test('finds it out within a minute when nobody writes', async () => {
    await health();
    server.time += MINUTE;
    expect((await during('fill', health)).status).toBe(503);
  });
});
