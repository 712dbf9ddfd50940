import { once } from 'node:events';
import WebSocket from 'ws';
import { freshId } from '@/lib/random';
import { SEAT_RATE } from '@/server/http/limits';
import { refusal } from './support/client';
import { playOut, startMatch } from './support/matches';
import { serverFor } from './support/server';

const server = serverFor();
const { api } = server;

/** A match in a server that has just started, at an address that has used up its requests. */
async function crowdedMatch(env = {}) {
  await server.restart();
  const match = await startMatch(api, { timeLimit: 30 });
  await server.restart({ RATE_LIMIT: '1', ...env });
  await api.get('/health');
  expect(refusal(await api.get('/health'))).toBe('429 too-many-requests');
  return match;
}

test('a match is followed and played out at an address that has used up its requests', async () => {
  const match = await crowdedMatch();
  const stream = await match.second.follow(`${match.path}/events`);
  const address = `${server.address.replace('http', 'ws')}api${match.path}/socket`;
  await once(new WebSocket(address, ['hindsight', match.first.token]), 'message');
  expect((await playOut(match)).body).toMatchObject({ ending: 'sunk' });
  expect((await stream.until(({ phase }) => phase === 'over')).winner).toBe(match.firstSeat);
});

test('a made-up secret earns nothing, and nor does a seat’s outside its routes', async () => {
  const { path, first, invited } = await crowdedMatch({ SIGN_IN_RATE_LIMIT: '1' });
  expect((await first.get(path)).status).toBe(200);
  await first.post(`${path}/rematch`);
  const replies = [
    await api.get(path),
    await api.as(freshId()).get(path),
    await api.as(freshId()).post(`/matches/${freshId()}/moves`, { after: 0, cells: ['A1'] }),
    await invited.get(path),
    await first.get('/health'),
    await first.post(`${path}/rematch`),
  ];
  expect(replies.map(refusal)).toEqual(replies.map(() => '429 too-many-requests'));
});

test('a seat has a limit of its own, which holds up neither its moves nor the other seat', async () => {
  const { path, first, second } = await crowdedMatch();
  for (let sent = 0; sent < SEAT_RATE; sent++) expect((await first.get(path)).status).toBe(200);
  expect(refusal(await first.get(path))).toBe('429 too-many-requests');
  expect((await second.get(path)).status).toBe(200);
  expect((await first.post(`${path}/moves`, { after: 0, cells: ['A1'] })).status).toBe(200);
});

test('a flood of made-up secrets does not shut out a seat that is playing', async () => {
  const { path, first } = await crowdedMatch();
  await first.get(path);
  for (let sent = 0; sent < SEAT_RATE; sent++) expect((await api.as(freshId()).get(path)).status).toBe(429);
  expect((await first.post(`${path}/moves`, { after: 0, cells: ['A1'] })).status).toBe(200);
});
