import fc from 'fast-check';
import { gunzipSync } from 'node:zlib';
import { range } from '@/lib/lists';
import { MAX_BODY_BYTES, MAX_UPLOAD_BYTES } from '@/server/http/limits';
import { MAX_STREAMS_PER_SEAT } from '@/server/live/streams';
import { freshEmail, refusal, send } from './support/client';
import { invite, startMatch } from './support/matches';
import { serverFor } from './support/server';

describe('with the default settings', () => {
  const server = serverFor({ SIGN_IN: '' });
  const { api } = server;
  const page = (path) => fetch(server.address + path);

  // The first is what nginx sends with only `proxy_pass`: nothing tells it from the owner's own request.
  test.each([{ host: '127.0.0.1:8080' }, { host: 'games.example.org', 'x-forwarded-for': '192.0.2.1' }])(
    'with %j, an address makes a profile, and opens it again only with a code',
    async (headers) => {
      const visitor = api.with(headers);
      const { email, recoveryCode } = await visitor.signIn();
      const reply = await visitor.post('/sessions', { email });
      expect(refusal(reply)).toBe('401 code-needed');
      expect(reply.body.message).toMatch(/device.*recovery code.*reset-profile.*SIGN_IN=open/);
      expect((await visitor.post('/sessions', { email, code: recoveryCode })).status).toBe(200);
    },
  );

  test('no script may use eval, since a proxy may have brought the visitor', async () => {
    expect((await page('')).headers.get('content-security-policy')).toMatch(
      /script-src 'self' 'sha256-[^' ]+'$/,
    );
  });

  test('the page is told of the API, under a policy that never upgrades to HTTPS', async () => {
    const reply = await page('');
    expect(await reply.text()).toContain('<meta name="hindsight-api" content="api/">');
    expect(reply.headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(reply.headers.get('content-security-policy')).not.toMatch(/upgrade|script-src[^;]*unsafe-inline/);
    expect(reply.headers.has('strict-transport-security')).toBe(false);
    expect((await api.get('/health')).headers['cache-control']).toBe('no-store');
  });

  test('bad requests get a code and a cause', async () => {
    expect((await api.post('/sessions', '{"email":')).body.message).toBe('The body is not valid JSON.');
    expect(refusal(await api.post('/sessions'))).toBe('400 bad-request');
    expect(refusal(await api.with({ 'content-type': 'text/plain' }).post('/sessions', '{}'))).toBe(
      '415 not-json-body',
    );
    expect(refusal(await api.get('/nowhere'))).toBe('404 not-found');
    expect(refusal(await api.with({ accept: 'text/html' }).get('/nowhere'))).toBe('404 not-found');
    expect(refusal(await api.get('/games/%zz'))).toBe('400 bad-request');
    expect(refusal(await api.get('/matches/%00'))).toBe('400 bad-request');
  });

  test('a body past the limit is refused by its stated length, before it is sent', async () => {
    const stating = (who, bytes) => who.with({ 'content-length': bytes + 1, connection: 'close' });
    expect(refusal(await stating(api, MAX_BODY_BYTES).post('/sessions', '{'))).toBe('413 too-large');
    expect(refusal(await stating(await api.signIn(), MAX_UPLOAD_BYTES).put('/games/1', '{'))).toBe(
      '413 too-large',
    );
    expect(refusal(await stating(api, MAX_BODY_BYTES).put('/games/1', '{'))).toBe('401 not-signed-in');
  });

  test('no body is a fault of the server', async () => {
    const player = await api.signIn();
    const { body: game } = await player.post('/games', {
      kind: 'minesweeper',
      width: 9,
      height: 9,
      mines: 10,
    });
    const { path, first } = await startMatch(api);
    const calls = [
      (body) => api.post('/sessions', body),
      (body) => api.post('/matches', body),
      (body) => player.post('/games', body),
      (body) => player.patch(`/games/${game.id}`, body),
      (body) => player.put(`/games/${game.id}`, { ...game.record, ...body }),
      (body) => player.post(`/games/${game.id}/moves`, body),
      (body) => first.put(`${path}/fleet`, body),
      (body) => first.post(`${path}/moves`, body),
    ];
    const or = (...likely) =>
      fc.oneof(fc.jsonValue({ maxDepth: 1 }), { weight: 4, arbitrary: fc.constantFrom(...likely) });
    const side = or(0, 1, 9, 1e9, -1);
    const anyBody = fc.record({
      ...{ email: or('a@b.c'), name: or('\0', 'Owls'), title: or(''), kind: or('battleship', 'minesweeper') },
      ...{ width: side, height: side, mines: side, after: or(0, 1), action: or('fire', 'open', 'chord') },
      cells: or([], ['A1'], ['A0'], ['\0'], ['ZZZ9999']),
      rules: or('salvo', { ships: [] }, { width: -1 }, { ships: [{ name: '\ud800', size: 1 }] }),
      layout: or(
        [],
        range(5).map(() => ({ at: 'ZZ999', direction: 'v' })),
      ),
    });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...calls), anyBody, async (call, sent) => {
        const { status, body } = await call(sent);
        expect(status).toBeLessThan(500);
        if (status >= 400) expect(Object.keys(body)).toEqual(['code', 'message', 'facts']);
      }),
      { numRuns: 400 },
    );
  });

  test('OpenAPI describes each route, and its readers name no other host', async () => {
    const { paths } = (await api.get('/openapi.json')).body;
    const operations = Object.values(paths).flatMap(Object.values);
    expect(operations).toHaveLength(55);
    expect(operations.filter(({ summary, responses }) => !summary || !responses.default)).toEqual([]);
    const { schema } = paths['/api/games/{id}/moves'].post.requestBody.content['application/json'];
    expect(schema.required).toEqual(['after', 'action']);
    for (const path of ['api/docs', 'api/reference'])
      expect(await (await page(path)).text()).not.toMatch(/https?:/);
  });

  test('large replies are compressed', async () => {
    const reply = await send(`${server.address}api/reference/redoc.js`, {
      headers: { 'accept-encoding': 'gzip' },
    });
    const bundle = gunzipSync(Buffer.concat(await reply.toArray())).toString();
    expect([bundle.includes('Redoc'), bundle.includes('cdn.redoc.ly')]).toEqual([true, false]);
  });
});

describe('on a home network', () => {
  const { api } = serverFor({ HOST: '0.0.0.0' });

  test('an invitation names the server as its maker did', async () => {
    const { invitation } = await invite(api.with({ host: 'attic.test:8080' }));
    expect(invitation).toMatchObject({
      link: expect.stringMatching('^http://attic.test:8080/#/join/'),
      notice: null,
    });
  });
});

describe('behind an HTTPS proxy', () => {
  const server = serverFor({
    SIGN_IN: '',
    PUBLIC_URL: 'https://games.example.org/play',
    SIGN_IN_RATE_LIMIT: '3',
  });
  const from = (address) => server.api.with({ host: 'games.example.org', 'x-forwarded-for': address });

  test('links use the public address, and sign-in is by device', async () => {
    expect((await invite(from('192.0.2.1'))).invitation.link).toMatch(
      /^https:\/\/games.example.org\/play\/#\/join\//,
    );
    const { body, headers } = await from('192.0.2.1').get('/health');
    expect([body.signIn, headers['strict-transport-security']]).toEqual(['device', 'max-age=31536000']);
    // The one hash is of the script that tells an old browser so.
    expect(headers['content-security-policy']).toMatch(/script-src 'self' 'sha256-[^' ]+'$/);
  });

  test('rules that may need a long search have the tight rate, and the presets do not', async () => {
    const player = await from('192.0.2.9').signIn();
    const start = async (rules) => (await player.post('/games', { kind: 'battleship', rules })).status;
    const statuses = [];
    for (const width of [6, 7, 8, 9]) statuses.push(await start({ width }));
    expect([...statuses, await start('salvo')]).toEqual([201, 201, 201, 429, 201]);
  });

  test('sign-in is limited for each player, whatever addresses they put before their own', async () => {
    const attempt = (address) => from(address).post('/sessions', { email: freshEmail() });
    for (const count of range(3)) expect((await attempt(`198.51.100.${count}, 192.0.2.1`)).status).toBe(200);
    const refused = await attempt('192.0.2.1');
    expect([refusal(refused), 'retry-after' in refused.headers]).toEqual(['429 too-many-requests', true]);
    expect((await attempt('192.0.2.2')).status).toBe(200);
    expect((await from('192.0.2.1').get('/health')).status).toBe(200);
  });
});

describe('limits', () => {
  const server = serverFor({ MAX_GAMES: '3', MAX_STREAMS: `${MAX_STREAMS_PER_SEAT + 1}` });
  const { api } = server;

  test('games a profile, even when they race', async () => {
    const player = await api.signIn();
    const replies = await Promise.all(range(5).map(() => player.post('/games', { kind: 'battleship' })));
    expect(replies.filter(({ status }) => status !== 201).map(refusal)).toEqual([
      '403 too-many-games',
      '403 too-many-games',
    ]);
  });

  test('streams a seat and in all, and a closed one makes room', async () => {
    const { path, first, second } = await startMatch(api);
    const open = (seat) => seat.follow(`${path}/events`);
    const streams = await Promise.all(range(MAX_STREAMS_PER_SEAT).map(() => open(first)));
    expect(refusal(await first.get(`${path}/events`))).toBe('429 too-many-streams');
    expect((await open(second)).status).toBe(200);
    expect((await open(second)).status).toBe(429);
    streams[0].close();
    await second.get(path);
    expect((await open(second)).status).toBe(200);
  });

  test('requests a minute, which a forged header does not escape and the page does not count towards', async () => {
    await server.restart({ RATE_LIMIT: '2', SIGN_IN: 'open' });
    const statuses = [];
    for (const count of range(3))
      statuses.push((await api.with({ 'x-forwarded-for': `192.0.2.${count}` }).get('/health')).status);
    expect(statuses).toEqual([200, 200, 429]);
    expect((await fetch(server.address)).status).toBe(200);
  });
});
