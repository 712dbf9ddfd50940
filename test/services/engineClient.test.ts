import { expose } from 'comlink';
import { createEngine } from '@/services/engine/engineClient';

/** Workers that run on this thread, behind a real message channel. */
function workshop(tasks) {
  const workers = [];
  function spawn() {
    const { port1, port2 } = new MessageChannel();
    const worker = Object.assign(port1, { terminate: jest.fn(() => port1.close()) });
    expose({ ping: () => true, ...tasks(worker, workers.length) }, port2);
    workers.push(worker);
    return worker;
  }
  cleanUps.push(() => workers.forEach((worker) => worker.close()));
  return { workers, engine: createEngine(spawn) };
}

const cleanUps = [];
afterEach(() => cleanUps.splice(0).forEach((cleanUp) => cleanUp()));

const forever = () => new Promise(() => {});
const crash = (worker) => worker.dispatchEvent(new Event('error')) && forever();

test('one worker starts on the first task and serves the rest', async () => {
  const { workers, engine } = workshop(() => ({ double: (number) => 2 * number }));
  expect(workers).toHaveLength(0);
  expect(await Promise.all([engine('double', [1]), engine('double', [2])])).toEqual([2, 4]);
  expect(workers).toHaveLength(1);
});

test('a worker that crashes is restarted, and the task still answered', async () => {
  const { engine } = workshop((worker, index) => ({ answer: () => (index === 0 ? crash(worker) : 42) }));
  expect(await engine('answer', [])).toBe(42);
});

test('a worker that died in silence is noticed', async () => {
  const { workers, engine } = workshop((_, index) => ({ which: () => index }));
  await engine('which', []);
  workers[0].close();
  expect(await engine('which', [])).toBe(1);
});

test('a worker that keeps crashing ends in an error', async () => {
  const { engine } = workshop((worker) => ({ answer: () => crash(worker) }));
  await expect(engine('answer', [])).rejects.toThrow('could not be restarted');
});

test('cancelling stops the running task and drops those that wait, but no others', async () => {
  const leaving = new AbortController();
  const dropped = jest.fn();
  const { workers, engine } = workshop(() => ({
    endless: () => (leaving.abort(), forever()),
    dropped,
    answer: () => 42,
  }));
  const results = await Promise.allSettled([
    engine('endless', [], leaving.signal),
    engine('dropped', [], leaving.signal),
    engine('answer', []),
  ]);
  expect(results.map((result) => result.value ?? result.reason.name)).toEqual([
    'AbortError',
    'AbortError',
    42,
  ]);
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(dropped).not.toHaveBeenCalled();
});
