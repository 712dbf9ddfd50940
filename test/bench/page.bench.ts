import { cellName } from '@/lib/coordinates';
import { meanOf, range, sum } from '@/lib/lists';
import { CLASSIC } from '@/rules/battleship/presets';
import { button, cell, DESKTOP, grid, PHONE, withSettings } from '../browser/support/page';
import { SAMPLE_CELLS } from '../support/games';
import { idOf } from '../support/records';
import {
  BUILD_FOLDERS,
  clickCell,
  hugeGame,
  inChromium,
  median,
  medianOf,
  scrubTo,
  timed,
} from './support/page';

const FRAME_MS = 1000 / 60;
/** Each page runs a few percent fast or slow for as long as it is open, so a comparison takes many. */
const GAMES = 10;
const SHOTS = [...range(10).map((row) => `J${row + 1}`), ...SAMPLE_CELLS];

const ms = (time) => `${time.toFixed(1)} ms`;
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
const times = (ratio) => `${ratio.toFixed(2)}×`;

async function heapOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}

/** The part of the heap that is the JavaScript engine's own compiled code, which grows as it warms up. */
async function compiledCodeOf(page) {
  const session = await page.context().newCDPSession(page);
  const chunks = [];
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const starts = range(snapshot.node_count).map((node) => node * fields.length);
  return sum(
    starts
      .filter((start) => types[nodes[start]] === 'code')
      .map((start) => nodes[start + fields.indexOf('self_size')]),
  );
}

/** The times of a game's shots and scrub steps in each build. The builds take turns, so they meet the same noise. */
async function timeOneGame(open, viewport, slowdown, folders) {
  const builds = [];
  for (const folder of folders) {
    const page = await open([], viewport);
    await page.goto(`${folder}#/solo/sample`);
    await grid(page).waitFor();
    builds.push({ folder, page, session: await page.context().newCDPSession(page), shot: [], step: [] });
  }
  for (const kind of ['shot', 'step']) {
    for (const round of range(SHOTS.length - 2)) {
      for (const build of builds) {
        // A slowed page keeps a core busy, so only the one that is being timed is slowed.
        await build.session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
        // A pause between events, as a player leaves, keeps one shot's saving out of the next one's time.
        await build.page.waitForTimeout(300);
        build[kind].push(await timed(build.page, kind === 'shot' ? clickCell(SHOTS[round]) : scrubTo(round)));
        await build.session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      }
    }
  }
  for (const { page } of builds) await page.close();
  return BUILD_FOLDERS.map((folder) => builds.find((build) => build.folder === folder));
}

/** The median time. Beside another build, also the median ratio of one event's two times, as a mean over the games. */
function describeTimes(games, kind) {
  const [own, other] = BUILD_FOLDERS.map((_, build) => median(games.flatMap((game) => game[build][kind])));
  if (!other) return ms(own);
  const { mean, standardError } = meanOf(
    games.map(([first, second]) => median(first[kind].map((time, round) => time / second[kind][round]))),
  );
  return `${ms(own)} beside ${ms(other)}, ${times(mean)} ± ${standardError.toFixed(2)}`;
}

const timeBoard = (slowdown, frames) => async (open) => {
  for (const viewport of [DESKTOP, PHONE]) {
    const games = [];
    for (const game of range(GAMES)) {
      // Neither build always goes first.
      const folders = game % 2 ? BUILD_FOLDERS.toReversed() : BUILD_FOLDERS;
      games.push(await timeOneGame(open, viewport, slowdown, folders));
    }
    const [shot, step] = ['shot', 'step'].map((kind) => describeTimes(games, kind));
    console.log(
      `10×10 at ${viewport.width} px, CPU slowed ${slowdown}×: a shot ${shot}; a scrub step ${step} (target ${ms(frames * FRAME_MS)})`,
    );
  }
};

const [standardBoard, slowedBoard] = [timeBoard(1, 1), timeBoard(4, 2)];

async function longGame(open) {
  const page = await open([hugeGame(9999)]);
  await page.goto(`#/game/${idOf(1)}`);
  await grid(page).waitFor();
  const costs = [];
  for (const last of [100, 9999]) {
    await timed(page, scrubTo(last - 2));
    costs.push(await medianOf(41, (round) => timed(page, scrubTo(last - 1 + (round % 2)))));
  }
  console.log(
    `A scrub step on 100×100: ${ms(costs[0])} at shot 100, ${ms(costs[1])} at shot 9,999: ${times(costs[1] / costs[0])} (target 2×)`,
  );
  const jump = await medianOf(11, (round) => timed(page, scrubTo(round % 2 ? 1 : 9999)));
  console.log(`A jump across that game: ${ms(jump)} (target 100 ms)`);
  await page.close();
}

async function opening(open) {
  const lengths = [1, 1000, 9999];
  const page = await open(lengths.map((shots) => hugeGame(shots, { id: idOf(shots) })));
  const openGame = (shots) =>
    page.evaluate(`(async () => {
      const start = performance.now();
      location.hash = '#/game/${idOf(shots)}';
      while (document.querySelector('[type="range"]')?.max !== '${shots}') await new Promise(requestAnimationFrame);
      return performance.now() - start;
    })()`);

  const costs = [];
  for (const shots of lengths.slice(1)) {
    const grown = [];
    const time = await medianOf(5, async () => {
      await page.goto('about:blank');
      await page.goto('#/');
      await openGame(1);
      const before = await heapOf(page);
      const taken = await openGame(shots);
      grown.push((await heapOf(page)) - before);
      return taken;
    });
    costs.push([time, await medianOf(5, (round) => grown[round])]);
  }
  const [[shortTime, shortHeap], [longTime, longHeap]] = costs;
  console.log(
    `Opening 1,000 and 9,999 moves: ${ms(shortTime)} and ${ms(longTime)}, ${times(longTime / shortTime)} (target 12×)`,
  );
  console.log(
    `  and the heap grows by ${kB(shortHeap)} and ${kB(longHeap)}, ${times(longHeap / shortHeap)} (target 12×)`,
  );
  await page.close();
}

async function mainThread(open) {
  const page = await open();
  await withSettings(page, { pace: 'instant' });
  await page.goto('#/versus?level=admiral');
  await button(page, 'Start').click();
  await grid(page).waitFor();
  await page.evaluate(
    `tasks = []; new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' })`,
  );
  async function report(name) {
    const long = await page.evaluate(`tasks.splice(0).map(({ duration }) => duration)`);
    console.log(`Tasks over 50 ms during ${name}: ${long.map(ms).join(', ') || 'none'} (target none)`);
  }

  // Driven from inside the page: Playwright's own searches would be tasks on the same thread.
  const until = (condition) => `while (!(${condition})) await new Promise((next) => setTimeout(next, 50));`;
  const status = `document.querySelector('[role="status"]').textContent`;
  await page.evaluate(`(async () => {
    while (/turn/.test(${status})) {
      document.querySelector('[aria-label="Enemy waters"] [aria-label$="unknown"]').click();
      await new Promise((next) => setTimeout(next, 50));
      ${until(`!/Admiral’s turn/.test(${status})`)}
    }
  })()`);
  await report('a whole game against the Admiral');
  await page.evaluate(`(async () => {
    [...document.querySelectorAll('button')].find((each) => each.textContent.startsWith('Review')).click();
    ${until(`/Show the sum/.test(document.body.textContent)`)}
    [...document.querySelectorAll('button')].find((each) => each.textContent.startsWith('Show the sum')).click();
    ${until(`/fleet lasts about/.test(document.body.textContent)`)}
  })()`);
  await report('its review');
  await page.close();
}

async function heapOverGames(page, shots) {
  await page.goto('#/games');
  await page.getByText('No games yet').waitFor();
  const [heaps, code] = [[], []];
  for (const games of [20, 180]) {
    await page.evaluate(`(async () => {
      const pause = () => new Promise((next) => setTimeout(next));
      const opening = indexedDB.open('hindsight');
      const database = await new Promise((done) => (opening.onsuccess = () => done(opening.result)));
      for (let game = 0; game < ${games}; game++) {
        location.hash = '#/solo/sample';
        while (document.querySelector('[type="range"]')?.max !== '0') await pause();
        // After many quick games the page changes its address more slowly, as browsers require.
        while (!location.hash.startsWith('#/game/')) await pause();
        for (const name of ${JSON.stringify(shots)}) {
          document.querySelector('[aria-label^="' + name + ',"]').click();
          await pause();
        }
        // No player outruns the disk. This read waits its turn behind the game's saves.
        await new Promise((done) => (database.transaction('heads').objectStore('heads').count().onsuccess = done));
      }
    })()`);
    await cell(page, 'B1').and(page.getByLabel('sunk')).waitFor();
    await page.waitForTimeout(3000);
    heaps.push(await heapOf(page));
    code.push(await compiledCodeOf(page));
  }
  const growth = (100 * (heaps[1] / heaps[0] - 1)).toFixed(1);
  console.log(
    `The heap after 20 and 200 games of ${shots.length} shots: ${kB(heaps[0])} and ${kB(heaps[1])}, ${growth}% more (target 10%)`,
  );
  console.log(`  of that growth, compiled code is ${kB(code[1] - code[0])}`);
  await page.close();
}

/** Games of a usual length, and the shortest there can be. */
async function manyGames(open) {
  const misses = range(100)
    .map((index) => cellName(CLASSIC, index))
    .filter((name) => !SAMPLE_CELLS.includes(name));
  for (const count of [33, 0])
    await heapOverGames(await open(), [...misses.slice(0, count), ...SAMPLE_CELLS]);
}

const PARTS = { standardBoard, slowedBoard, longGame, opening, mainThread, manyGames };

// PART=longGame runs just that one.
void inChromium(async (open) => {
  for (const part of process.env.PART?.split(',') ?? Object.keys(PARTS)) await PARTS[part](open);
});
