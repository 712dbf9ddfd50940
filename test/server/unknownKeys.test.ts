import { range } from '@/lib/lists';
import { soloRecord } from '../support/records';
import { serverFor } from './support/server';

const server = serverFor({ SIGN_IN_RATE_LIMIT: '1000' });

/** For each object that a JSON schema describes: where it is, and a value with the key `stray` there. */
function straysIn(schema, path = []) {
  const { properties = {}, items, prefixItems = [], anyOf = [], oneOf = [], allOf = [] } = schema;
  expect(schema).not.toHaveProperty('$ref');
  // These tell the kinds of a union apart.
  const tags = Object.fromEntries(
    Object.entries(properties).flatMap(([key, { const: only, enum: all = [only] }]) =>
      all.length === 1 && all[0] !== undefined ? [[key, all[0]]] : [],
    ),
  );
  const within = (part, key, wrap) =>
    straysIn(part, [...path, key]).map(({ field, value }) => ({ field, value: wrap(value) }));
  return [
    ...(schema.type === 'object' ? [{ field: path.join('.') || 'body', value: { ...tags, stray: 1 } }] : []),
    ...Object.entries(properties).flatMap(([key, part]) =>
      within(part, key, (value) => ({ ...tags, [key]: value })),
    ),
    ...(items ? [items] : prefixItems).flatMap((part) => within(part, 0, (value) => [value])),
    ...[...anyOf, ...oneOf, ...allOf].flatMap((option) => straysIn(option, path)),
  ];
}

test('every route in the description names an unknown key, in its query and at each depth of its body', async () => {
  const player = await server.api.signIn();
  const { paths } = (await player.get('/openapi.json')).body;
  const before = await server.dump();
  const asked = [];
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, { requestBody }] of Object.entries(methods)) {
      const route = `${method} ${path}`;
      const address = path.replace('/api', '').replaceAll(/\{\w+\}/g, '1');
      const schema = requestBody?.content['application/json'].schema ?? { type: 'object' };
      const hasKeys = method !== 'get' && route !== 'put /api/games/{id}';
      for (const { field, value, query = '' } of [
        { field: 'query', query: '?stray=1' },
        ...(hasKeys ? straysIn(schema) : []),
      ]) {
        // Node's client does not give the length of a DELETE's body by itself.
        const caller = player.with({ 'content-length': JSON.stringify(value)?.length ?? 0 });
        const { status, body } = await caller[method](address + query, value);
        expect({ route, status, ...body }).toMatchObject({
          route,
          status: 400,
          message: expect.stringContaining('stray'),
          facts: { field, names: ['stray'] },
        });
        asked.push(`${route} ${field}`);
      }
    }
  }
  expect(asked).toEqual(
    expect.arrayContaining([
      'post /api/games rules.ships.0',
      'put /api/matches/{id}/fleet layout.0',
      'post /api/games/batch/upload games.0',
      'delete /api/profile body',
      'put /api/games/{id} query',
    ]),
  );
  expect(await server.dump()).toBe(before);
});

test('an uploaded record still has its unknown keys dropped', async () => {
  const player = await server.api.signIn();
  const known = soloRecord(['A1']);
  const record = { ...known, stray: 1, rules: { ...known.rules, stray: 1 } };
  expect((await player.put(`/games/${record.id}`, record)).body.outcome).toBe('stored');
  expect((await player.post('/games/batch/upload', { games: [{ record }] })).body.results[0].ok).toBe(true);
  expect((await player.get(`/games/${record.id}`)).body.record).toEqual(known);
});

test('a flood of keys gets a short answer', async () => {
  const body = Object.fromEntries(range(100).map((key) => [`${key}`.padEnd(1000, 'x'), 1]));
  const { status, text } = await server.api.post('/matches', body);
  expect(status).toBe(400);
  expect(text.length).toBeLessThan(2000);
});
