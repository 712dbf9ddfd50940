import { once } from 'node:events';
import WebSocket from 'ws';
import { fleetFromRow, invite, startMatch } from './support/matches';
import { serverFor } from './support/server';

const server = serverFor({ MAX_STREAMS: '2' });

const connect = (path, secret, options = {}) =>
  new WebSocket(`${server.address.replace('http', 'ws')}api${path}/socket`, ['hindsight', secret], options);

const nextView = async (socket) => JSON.parse(String((await once(socket, 'message'))[0]));

afterEach(() => server.restart());

test('a socket tells the match as its seat may know it, and then only the new shots', async () => {
  const { path, first, second } = await startMatch(server.api);
  await first.post(`${path}/moves`, { after: 0, cells: ['A1'] });
  const socket = connect(path, first.token);
  expect(await nextView(socket)).toEqual((await first.get(path)).body);
  expect(socket.protocol).toBe('hindsight');

  const next = nextView(socket);
  await second.post(`${path}/moves`, { after: 1, cells: ['J1'] });
  expect(await next).toMatchObject({ from: 1, shots: [expect.anything()] });
  expect(server.logs.join()).not.toContain(first.token);
});

test('a socket needs a seat', async () => {
  const { path, invited } = await invite(server.api);
  const { status } = await invited.get(path);
  await expect(nextView(connect(path, invited.token))).rejects.toThrow(`response: ${status}`);
});

test('sockets and event streams share one limit, and all end when the server stops', async () => {
  const { path, host } = await invite(server.api);
  const socket = connect(path, host.token);
  await nextView(socket);
  await host.follow(`${path}/events`);
  await expect(nextView(connect(path, host.token))).rejects.toThrow('response: 429');
  await Promise.all([once(socket, 'close'), server.restart()]);
});

test('a socket that answers no ping is closed and makes room, and one that answers stays', async () => {
  const { path, host } = await invite(server.api);
  const timers = jest.spyOn(globalThis, 'setInterval');
  const [deaf, awake] = [connect(path, host.token, { autoPong: false }), connect(path, host.token)];
  await Promise.all([nextView(deaf), nextView(awake)]);
  const pings = timers.mock.calls.map(([ping]) => ping);
  timers.mockRestore();
  const closed = once(deaf, 'close');
  for (let round = 0; round < 3; round++) {
    pings.forEach((ping) => ping());
    await once(awake, 'ping');
    // The server answers in order, so by its pong it has read ours.
    awake.ping();
    await once(awake, 'pong');
  }
  await closed;
  expect(await nextView(connect(path, host.token))).toMatchObject({ phase: 'inviting' });
  expect(awake.readyState).toBe(WebSocket.OPEN);
});

test('a request that offers HTTP/2, as Java’s do, keeps its body', async () => {
  const { path, host } = await invite(server.api);
  const offering = host.with({ connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' });
  const { body } = await offering.put(`${path}/fleet`, { layout: fleetFromRow(1) });
  expect(body.players[0].placed).toBe(true);
});
