// A seeded random walk through the app. For a long one: WALK_STEPS=3000 WALK_SEED=7 npm run test:browser -- walk
import { expect } from '@playwright/test';
import { cellName } from '@/lib/coordinates';
import { createRandom } from '@/lib/random';
import { shipCells } from '@/rules/battleship/placement';
import { selectGame } from '@/store/battleship/selectors';
import { selectRecord, selectRecordToSave } from '@/store/game/record';
import { selectGameId, selectIsFinished, selectIsRefereed } from '@/store/game/selectors';
import { GESTURES } from './support/gestures';
import { exposeStore, savedGame, stateOf } from './support/inspect';
import { test, withSettings } from './support/page';
import { seedPage, walker } from './support/walk';
import { WALK_RULES } from './support/walkLegs';

const STEPS = Number(process.env.WALK_STEPS ?? 300);
const SEED = Number(process.env.WALK_SEED ?? 1);

test.use({ serviceWorkers: 'allow', hasTouch: true });

/** The state and the boards at one instant. */
const snapshot = (page) =>
  page.evaluate(() => ({
    state: window.inspected.store.getState(),
    place: location.hash.split(/[/?]/)[1] || 'home',
    crashed: document.querySelector('h1')?.textContent === 'Something went wrong',
    boards: [...document.querySelectorAll('[role="grid"]')].map((grid) => ({
      name: grid.ariaLabel,
      labels: [...grid.querySelectorAll('[role="gridcell"]')].map((cell) => cell.ariaLabel),
      hulls: grid.parentElement.querySelectorAll('[data-hull]').length,
    })),
  }));

function expectNoSecrets(state, { name, labels, hulls }) {
  const shown = labels.filter((label) => /^\w+, (ship|mine)/.test(label)).map((label) => label.split(',')[0]);
  if (name !== 'Your fleet') {
    expect(shown).toEqual([]);
    expect(hulls).toBeLessThanOrEqual(
      state.shots.filter(({ seat, wreck }) => wreck && seat === (state.viewer ?? 0)).length,
    );
    return;
  }
  const seat = state.board.mode === 'hotseat' ? state.viewer : 0;
  const { rules, layouts } = selectGame(state);
  const own = (layouts[seat] ?? state.fleet.drafts[seat]).flatMap((placement, ship) =>
    shipCells(rules, ship, placement),
  );
  expect(own.map((cell) => cellName(rules, cell))).toEqual(expect.arrayContaining(shown));
}

/** Volleys and Minesweeper's moves that a person has made. */
function movesByHand({ board, shots, minefield }) {
  const own = shots.filter(({ seat }) => seat === 0 || board.mode === 'hotseat');
  const volleys = board.options.salvo ? new Set(own.map(({ turn }) => turn)).size : own.length;
  return volleys + (minefield?.moves.length ?? 0);
}

function expectOneAct(name, before, after) {
  // A server's answer to an earlier step may come during this one.
  if (selectGameId(before) !== selectGameId(after) || selectIsRefereed(before)) return;
  const moves = movesByHand(after) - movesByHand(before);
  const handOvers = Number(before.viewer !== after.viewer);
  expect(moves + handOvers, `acts of a ${name}`).toBeLessThanOrEqual(GESTURES[name].most);
  // To go from one player's eyes to the other's takes two presses, with a hand-over between.
  expect([before.viewer, null], `whose fleet a ${name} showed`).toContain(
    before.viewer === null ? null : after.viewer,
  );
}

async function expectSavedAsLive(page) {
  await expect(async () => {
    const record = selectRecordToSave(await stateOf(page))?.record;
    if (!record) return;
    expect(await savedGame(page, record.id)).toEqual(JSON.parse(JSON.stringify(record)));
  }).toPass({ intervals: [20, 50, 200], timeout: 20_000 });
}

test(`${STEPS} random steps raise no error, show no secret, make no two acts of a gesture and lose no move`, async ({
  page,
}) => {
  test.setTimeout(60_000 + 2000 * STEPS);
  const takeStep = walker(page, createRandom(SEED));
  await Promise.all([
    exposeStore(page),
    seedPage(page, SEED),
    withSettings(page, { pace: 'instant', rules: WALK_RULES }),
  ]);
  await page.goto('#/');
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  const [trail, places, played, finished] = [[], new Set(), new Set(), new Set()];
  try {
    for (let step = 0; step < STEPS; step++) {
      const before = await stateOf(page);
      trail.push(await takeStep(step));
      const { state, place, crashed, boards } = await snapshot(page);
      expect(crashed).toBe(false);
      places.add(place);
      if (trail[step] in GESTURES) expectOneAct(trail[step], before, state);
      const record = selectRecord(state)?.record;
      if (place !== 'game' || !record) continue;
      if (selectIsFinished(state)) finished.add(record.id);
      else boards.forEach((board) => expectNoSecrets(state, board));
      if (record.moves.length > 0) played.add(record.mode ?? record.kind);
      await expectSavedAsLive(page);
    }
  } finally {
    console.log(
      `${trail.length} steps, ${finished.size} games finished, ${trail.filter((name) => name in GESTURES).length} gestures, in ${[...played]}; at ${[...places]}; last: ${trail.slice(-8)}`,
    );
  }
  expect([...played]).toContain('minesweeper');
  expect(played.size).toBeGreaterThan(1);
});
