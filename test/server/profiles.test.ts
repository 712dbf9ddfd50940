import { resetProfile } from '@/server/profiles/codes';
import { MAX_DEVICES } from '@/server/profiles/sessionRoutes';
import { freshEmail, refusal } from './support/client';
import { MINUTE, serverFor } from './support/server';

describe('open sign-in', () => {
  const server = serverFor();
  const { api } = server;

  test('the address alone opens its profile, whatever its case and spaces', async () => {
    const first = await api.signIn('zoë@example.org');
    const { body: game } = await first.post('/games', { kind: 'battleship' });
    const second = await api.signIn('  ZOE\u0308@Example.ORG ');
    expect(second.token).not.toBe(first.token);
    expect((await second.get(`/games/${game.id}`)).status).toBe(200);
    expect(first.recoveryCode).toMatch(/^(\w{4}-){4}\w{4}$/);
    expect(second.recoveryCode).toBeUndefined();
  });

  test.each(['', 'nobody', 'a@b', 'a b@example.org', 'a\0@example.org', `${'a'.repeat(250)}@example.org`, 7])(
    '%j is not an address',
    async (email) => {
      const reply = await api.post('/sessions', { email });
      expect(refusal(reply)).toBe('400 bad-request');
      expect(reply.body.message).toMatch(/^email /);
    },
  );

  test('signing out revokes that token and no other', async () => {
    const phone = await api.signIn();
    const laptop = await api.signIn(phone.email);
    expect((await phone.delete('/sessions/current')).status).toBe(204);
    expect(refusal(await phone.get('/games'))).toBe('401 not-signed-in');
    expect((await laptop.get('/games')).status).toBe(200);
  });

  test('a device can sign out another of its profile, but not a stranger’s', async () => {
    const email = freshEmail();
    const lost = await api
      .with({ 'user-agent': 'Mozilla/5.0 (Android 15; Mobile) Firefox/140' })
      .signIn(email);
    const kept = await api.signIn(email);
    const device = (await kept.get('/profile')).body.devices.find(({ current }) => !current);
    expect(device).toMatchObject({ name: 'Firefox on Android', browser: 'Firefox', system: 'Android' });
    expect(refusal(await (await api.signIn()).delete(`/sessions/${device.id}`))).toBe('404 not-found');
    await kept.delete(`/sessions/${device.id}`);
    expect(refusal(await lost.get('/profile'))).toBe('401 not-signed-in');
  });

  test('past the most devices, the oldest is signed out', async () => {
    const oldest = await api.signIn();
    server.time++;
    for (let count = 1; count < MAX_DEVICES; count++) await api.signIn(oldest.email);
    expect((await oldest.get('/profile')).body.devices).toHaveLength(MAX_DEVICES);
    await api.signIn(oldest.email);
    expect((await oldest.get('/profile')).status).toBe(401);
  });

  test('a token is not taken from the query string', async () => {
    const { token } = await api.signIn();
    const { status, body } = await api.get(`/games?token=${token}&access_token=${token}`);
    expect([status, body.facts.why]).toEqual([400, 'unknownKeys']);
    expect(JSON.stringify(body)).not.toContain(token);
  });

  test('no secret is stored, logged or exported, and no address is logged', async () => {
    const player = await api.signIn();
    const { code } = (await player.post('/profile/device-code')).body;
    await player.get(`/games/${player.token}?email=${player.email}`);
    await player.get(`/${player.email}`);
    const kept = [await server.dump(), server.logs.join(), (await player.get('/profile/export')).text].join();
    for (const secret of [player.token, player.recoveryCode, code, code.replace('-', '')]) {
      expect(kept).not.toContain(secret);
    }
    expect(server.logs.join()).not.toContain('example.org');
    expect(server.logs.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ method: 'POST', route: '/api/sessions', status: 200 }),
    );
  });

  test('deleting a profile removes all of it, and frees the address', async () => {
    const before = await server.dump();
    const player = await api.signIn();
    const { body } = await player.post('/games', { kind: 'battleship' });
    await player.post(`/games/${body.id}/moves`, { after: 0, action: 'fire', cells: ['A1'] });
    expect((await player.delete('/profile')).status).toBe(204);
    expect(await server.dump()).toBe(before);
    expect((await api.signIn(player.email)).recoveryCode).toBeDefined();
  });

  test('a profile made in open mode counts as claimed once the mode changes', async () => {
    const { email, recoveryCode } = await api.signIn();
    await server.restart({ SIGN_IN: 'device' });
    expect(refusal(await api.post('/sessions', { email }))).toBe('401 code-needed');
    expect((await api.post('/sessions', { email, code: recoveryCode })).status).toBe(200);
  });
});

describe('device sign-in', () => {
  const server = serverFor({ SIGN_IN: 'device' });
  const { api } = server;
  const enter = ({ email }, code) => api.post('/sessions', { email, code });
  const codeFrom = async (device) => (await device.post('/profile/device-code')).body.code;
  const statuses = async (calls) => (await Promise.all(calls)).map(({ status }) => status).sort();

  test('of devices that race for an address, one claims it', async () => {
    const email = freshEmail();
    expect(await statuses([1, 2, 3].map(() => enter({ email })))).toEqual([200, 401, 401]);
  });

  test('a device code admits one device, however it is typed', async () => {
    const owner = await api.signIn();
    const typed = (await codeFrom(owner)).toLowerCase().replace('-', ' ').replace(/0/g, 'o');
    expect(await statuses([1, 2, 3].map(() => enter(owner, typed)))).toEqual([200, 401, 401]);
  });

  test('a device code lasts ten minutes, or until the next, and is for its own profile', async () => {
    const [owner, other] = [await api.signIn(), await api.signIn()];
    const replaced = await codeFrom(owner);
    const code = await codeFrom(owner);
    expect(refusal(await enter(owner, replaced))).toBe('401 wrong-code');
    expect(refusal(await enter(other, code))).toBe('401 wrong-code');
    server.time += 10 * MINUTE;
    expect(refusal(await enter(owner, code))).toBe('401 wrong-code');
    server.time -= 1;
    expect((await enter(owner, code)).status).toBe(200);
  });

  test('a code with a mistyped address makes no profile', async () => {
    const email = freshEmail();
    expect(refusal(await enter({ email }, 'AAAA-AAAA'))).toBe('401 wrong-code');
    expect(await server.dump()).not.toContain(email);
  });

  test('the recovery code works until it is replaced', async () => {
    const owner = await api.signIn();
    expect((await enter(owner, owner.recoveryCode)).status).toBe(200);
    const { recoveryCode } = (await owner.post('/profile/recovery-code')).body;
    expect((await enter(owner, owner.recoveryCode)).status).toBe(401);
    expect((await enter(owner, recoveryCode)).status).toBe(200);
  });

  test('the last device is warned before it signs out', async () => {
    const owner = await api.signIn();
    expect(refusal(await owner.delete('/sessions/current'))).toBe('409 last-device');
    expect((await owner.delete('/sessions/current?confirm=true')).status).toBe(204);
    expect(refusal(await enter(owner))).toBe('401 code-needed');
  });

  test('a reset cancels every device and code, keeps the games, and gives a way back', async () => {
    const owner = await api.signIn();
    await owner.post('/games', { kind: 'battleship' });
    const deviceCode = await codeFrom(owner);
    const code = await server.query((sql) => resetProfile(sql, owner.email));
    const oldWays = [owner.get('/games'), enter(owner, deviceCode), enter(owner, owner.recoveryCode)];
    expect(await statuses(oldWays)).toEqual([401, 401, 401]);
    const { token } = (await enter(owner, code)).body;
    expect((await api.as(token).get('/games')).body.games).toHaveLength(1);
    expect(await server.query((sql) => resetProfile(sql, freshEmail()))).toBeNull();
  });
});
