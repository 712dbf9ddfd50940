import { unwrap } from '@/lib/result';
import { freshBrowser } from '../support/library';
import { checked, idOf, soloRecord } from '../support/records';

const tell = (type) => dispatchEvent(Object.assign(new Event(type), { persisted: true }));

afterEach(() => jest.restoreAllMocks());

test('a page that is kept for Back gives up its saves as it leaves, and makes them on its return', async () => {
  const connect = freshBrowser();
  const left = connect();
  const hasLeft = new Promise((resolve) =>
    jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(function (...args) {
      const request = this.put(...args);
      resolve(tell('pagehide'));
      return request;
    }),
  );
  const [first, second] = [1, 2].map((number) => checked(soloRecord(['A1'], { id: idOf(number) })));
  const saves = [left.save(first)];
  await hasLeft;
  saves.push(left.save(second));

  const other = connect();
  expect(unwrap(await other.listOwn())).toEqual([]);
  tell('pageshow');
  (await Promise.all(saves)).forEach(unwrap);
  expect(unwrap(await other.listOwn())).toHaveLength(2);
});
