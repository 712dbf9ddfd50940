import { openDatabase } from '../../src/server/database/openDatabase';
import { freshDatabase } from './support/database';

test('moves that are committed together each get their own answer', async () => {
  const { url, drop } = await freshDatabase();
  const database = await openDatabase(url);
  const game = (key) => ({ key, id: key, origin: 'match', setup: '{}', revision: 1, created_at: 0 });
  const move = (key) => database.commitMove({ game_key: key, number: 1, body: '{}', progress: null });
  const answers = async (...keys) =>
    (await Promise.allSettled(keys.map(move))).map(({ value = 'failed' }) => value);
  await database.sql.insertInto('games').values(['a', 'b', 'c'].map(game)).execute();

  expect(await answers('a')).toEqual([true]);
  expect(await answers('b', 'a')).toEqual([true, false]);
  expect(await answers('c', 'deleted', 'a')).toEqual([true, 'failed', false]);
  expect(await database.sql.selectFrom('moves').selectAll().execute()).toHaveLength(3);
  await database.close();
  await drop();
});
