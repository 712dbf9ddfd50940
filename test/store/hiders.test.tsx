import '../support/devTools';
import { ActionCreators } from '@redux-devtools/instrument';
import { battlePictures } from '@/features/battleship/picture/battlePictures';
import { logFileText, selectGameLog } from '@/features/inspector/gameLog';
import { makeLink } from '@/formats/link/link';
import { ok, unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { tasks } from '@/services/engine/tasks';
import { gameFile } from '@/services/files';
import { openLibrary } from '@/services/library/openLibrary';
import { libraryApi } from '@/store/api/library';
import { chooseTarget, resignAs } from '@/store/battleship/aim';
import { analysisRulesChanged, hiderChosen } from '@/store/battleship/analysis';
import { teamRenamed } from '@/store/battleship/board';
import { fleetArranged, fleetDeployed } from '@/store/battleship/events';
import { costsSwitched } from '@/store/battleship/heatMap';
import { selectEnemyHider } from '@/store/battleship/hiders';
import { askForHint } from '@/store/battleship/hint';
import { retryBattle } from '@/store/battleship/practiceCopy';
import { selectReportCard } from '@/store/battleship/reportCard';
import { gameChosen } from '@/store/battleship/start';
import { selectRecord } from '@/store/game/record';
import { selectIsGameOpen } from '@/store/game/screen';
import { layoutOf, shipsOf } from '../support/games';
import { fleet, hotseat, HOUR, match, versus } from '../support/hiders';
import { freshBrowser } from '../support/library';
import { checked } from '../support/records';
import { testStore, visit } from '../support/store';
import { say } from '../support/words';

const rules = { ...CLASSIC, width: 5, height: 5, ships: shipsOf(3, 2) };
const small = (record, number) => ({
  ...record,
  rules,
  seats: record.seats.map((player, seat) => ({ ...player, layout: fleet(number, seat, rules) })),
});
const admirals = (...numbers) => numbers.map((number) => small(versus(number), number));
const bobs = (...numbers) => numbers.map((number) => small(match(number, 'Bob'), number));

/** The given games' fleets in one seat, with the one shot that each took. */
const hider = (kind, seat, ...numbers) => ({
  kind,
  past: numbers.map((number) => ({ fleet: fleet(number, seat, rules), hunt: [seat ? 'A1' : 'B2'] })),
});

async function eventually(find) {
  for (let tries = 0; tries < 2000; tries++) {
    const found = await find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  throw new Error(`Never true: ${find}`);
}

/** A browser with these games. It gives a page, which notes what it asks the engine. */
async function browserWith(records, answers = tasks) {
  const openTab = freshBrowser();
  unwrap(await openTab().adoptAll(records.map(checked)));
  let time = 100 * HOUR;
  function openPage() {
    const [library, asked] = [openLibrary(openTab()), []];
    const store = testStore({
      library,
      now: () => time++,
      engine: async (name, args) => (asked.push([name, ...args]), answers[name](...args)),
    });
    const argsOf = (task) => asked.filter(([name]) => name === task).map(([, ...args]) => args);
    return {
      ...{ store, library, argsOf, reload: openPage },
      until: (select) => eventually(() => select(store.getState())),
      hiderGivenTo: async (task) => (await eventually(() => argsOf(task).at(0)))[0].hider,
    };
  }
  return openPage();
}

async function place({ store, until }, layout = layoutOf('C5h A4v'), level = 'admiral') {
  store.dispatch(gameChosen({ mode: 'versus', level, rules, layout }));
  await until(({ fleet }) => fleet.drafts[0]);
}

async function fire({ store, until }, ...cells) {
  store.dispatch(fleetDeployed({ seat: 0 }));
  for (const cell of cells) {
    const { length } = store.getState().shots;
    store.dispatch(chooseTarget(cell, 'keyboard'));
    await until(({ shots }) => shots.length === length + 2);
  }
}

test('the Admiral hides by how it was hunted, and hunts by what it was shown, after a reload too', async () => {
  const page = await browserWith([...admirals(1, 2), ...bobs(3)]);
  await place(page);
  await fire(page, 'A1');
  expect(page.argsOf('placeFleet')[0][3]).toEqual(hider('admiral', 1, 1, 2).past);
  expect(page.argsOf('chooseTargets')[0][1].hider).toEqual(hider('person', 0, 1, 2));

  const again = page.reload();
  again.store.dispatch(visit('game', page.store.getState().board.id));
  await again.until(({ shots }) => shots.length === 2);
  await fire(again, 'B1');
  expect(again.argsOf('chooseTargets')[0][1].hider).toEqual(hider('person', 0, 1, 2));
});

test('the Admiral’s task and its shots depend only on what it was told and on finished games', async () => {
  async function hunt(records, layout) {
    const page = await browserWith(records);
    await place(page, layout);
    await fire(page, 'A1', 'B1', 'C1');
    const shots = page.store.getState().shots.filter(({ seat }) => seat === 1);
    return { placing: page.argsOf('placeFleet'), asked: page.argsOf('chooseTargets'), shots };
  }
  // Each fleet is in its turn the live one, and that of a game left unfinished.
  const unfinished = (number) => ({ ...admirals(number)[0], resigned: null });
  const hunts = [];
  for (let number = 10; number < 18; number++)
    hunts.push(await hunt([...admirals(1, 2), unfinished(number)], fleet(number, 0, rules)));

  const told = ({ shots }, count) =>
    JSON.stringify(shots.slice(0, count).map(({ time, ...report }) => report));
  let laterTurns = 0;
  for (const [index, one] of hunts.entries()) {
    for (const other of hunts.slice(index + 1)) {
      expect(one.placing).toEqual(other.placing);
      for (let turn = 0; turn < 3 && told(one, turn) === told(other, turn); turn++) {
        expect([one.asked[turn], one.shots[turn].cell]).toEqual([other.asked[turn], other.shots[turn].cell]);
        laterTurns += Number(turn > 0);
      }
    }
  }
  expect(laterTurns).toBeGreaterThan(0);
});

test('made to forget while the player is placing, the Admiral hides and hunts as at first', async () => {
  const page = await browserWith(admirals(1, 2));
  await place(page);
  const draft = [layoutOf('A1h')[0], null];
  page.store.dispatch(fleetArranged({ seat: 0, draft }));
  await page.until((state) => selectEnemyHider(state, 1)?.past.length === 2);
  await page.store.dispatch(libraryApi.endpoints.forgetAdmiral.initiate());
  await page.until((state) => selectIsGameOpen(state) && selectEnemyHider(state, 1)?.past.length === 0);
  expect(page.argsOf('placeFleet').map(([, , , past]) => past.length)).toEqual([2, 0]);
  expect(page.store.getState().fleet.drafts[0]).toEqual(draft);
  expect(location.hash).toBe(`#/game/${page.store.getState().board.id}`);

  page.store.dispatch(fleetArranged({ seat: 0, draft: layoutOf('C5h A4v') }));
  await fire(page, 'A1');
  expect(page.argsOf('chooseTargets')[0][1].hider).toEqual(hider('person', 0));
  expect(selectEnemyHider(page.store.getState(), 0)).toEqual(hider('admiral', 1));
});

test.each([
  ['admiral', hider('admiral', 1, 1)],
  ['captain', undefined],
])('a hint and its costs know that the %s hid the fleet', async (level, expected) => {
  const page = await browserWith(admirals(1));
  await place(page, undefined, level);
  await fire(page);
  for (const action of [askForHint(), askForHint(), costsSwitched(true)]) page.store.dispatch(action);
  for (const task of ['adviseShot', 'pricedOddsOf']) expect(await page.hiderGivenTo(task)).toEqual(expected);
});

test('a review judges each side by what it had seen then, and Try again keeps that', async () => {
  const page = await browserWith(bobs(1, 2, 3));
  const { store, argsOf, until } = page;
  store.dispatch(visit('game', bobs(2)[0].id, { review: '0', step: '0' }));
  await until(selectReportCard);
  const sides = [hider('person', 1, 1), hider('person', 0, 1)];
  for (const task of ['reviewMove', 'forecastOf'])
    expect(argsOf(task).map(([position]) => position.hider)).toEqual(sides);
  expect(await page.hiderGivenTo('oddsOf')).toEqual(sides[0]);

  store.dispatch(retryBattle());
  await until((state) => state.board.practice && selectEnemyHider(state, 1));
  expect([0, 1].map((seat) => selectEnemyHider(store.getState(), seat))).toEqual(sides);
});

test('a team’s new name brings its past, and the review is made again', async () => {
  const page = await browserWith([...bobs(1), small(hotseat(2, 'Ann', 'Red Team'), 2)]);
  page.store.dispatch(visit('game', hotseat(2).id));
  await page.until(selectReportCard);
  page.store.dispatch(teamRenamed({ seat: 1, name: 'Bob' }));
  await page.until(selectReportCard);
  expect(page.argsOf('reviewMove').map(([position]) => position.hider.past.length)).toEqual([0, 0, 0, 1]);
});

test('a game that is given up counts from then, and not from its last shot', async () => {
  const page = await browserWith([{ ...admirals(1)[0], resigned: null }, ...admirals(2)]);
  page.store.dispatch(visit('game', versus(1).id));
  await page.until(({ shots }) => shots.length === 2);
  page.store.dispatch(resignAs(0));
  await page.until(selectReportCard);
  page.store.dispatch(visit('game', versus(2).id));
  const seen = await page.until((state) => state.board.id === versus(2).id && selectEnemyHider(state, 0));
  expect(seen.past).toEqual([]);
});

test('reviews in the background, and the puzzles made of them, know the hider too', async () => {
  const page = await browserWith(bobs(1, 2));
  page.store.dispatch(visit('games'));
  expect(await page.hiderGivenTo('reviewMove')).toEqual(hider('person', 1, 1));
  await page.until(({ reviewQueue }) => reviewQueue.length === 0);

  await page.library.noteReview(bobs(1)[0].id, { accuracy: 1 });
  await page.library.noteReview(bobs(2)[0].id, {
    accuracy: 0,
    mistakes: [{ index: 0, cost: 1, reason: 'edge' }],
  });
  page.store.dispatch(visit('practice'));
  const drill = await page.until(({ practice }) => practice.drill);
  // It is not turned, or Bob's habits would seem to have moved.
  expect([drill.position.hider, drill.played]).toEqual([hider('person', 1, 1), 'A1']);
});

test('the analysis board asks about whoever is chosen, and only on the board where they were seen', async () => {
  const { store, argsOf, until } = await browserWith([...bobs(1), ...admirals(2)], {
    adviseShot: () => ok(null),
  });
  store.dispatch(visit('analysis'));
  await until(({ analysis }) => analysis.position);
  async function after(action) {
    const { length } = argsOf('adviseShot');
    store.dispatch(action);
    return (await eventually(() => argsOf('adviseShot')[length]))[0].hider;
  }
  expect(await after(analysisRulesChanged(rules))).toBeUndefined();
  expect(await after(hiderChosen('admiral'))).toEqual(hider('admiral', 1, 2));
  expect(await after(hiderChosen('team:bob'))).toEqual(hider('person', 1, 1));
  expect(await after(analysisRulesChanged(CLASSIC))).toEqual(hider('person', 1));
});

test('time travel asks nothing again, and a log with no hiders in it can be played on', async () => {
  const page = await browserWith(admirals(1));
  await place(page);
  await fire(page, 'A1', 'B1');
  const devTools = page.store.liftedStore;
  const actions = devTools.getState().stagedActionIds.map((id) => devTools.getState().actionsById[id].action);
  devTools.dispatch(
    ActionCreators.jumpToState(actions.findIndex(({ type }) => type === 'battleship/shotFired')),
  );
  devTools.dispatch(ActionCreators.jumpToState(actions.length - 1));
  expect(selectEnemyHider(page.store.getState(), 1)).toEqual(hider('person', 0, 1));
  expect(page.argsOf('chooseTargets')).toHaveLength(2);

  const other = page.reload();
  other.store.liftedStore.dispatch(
    ActionCreators.importState(actions.filter(({ type }) => type.startsWith('battleship/'))),
  );
  await fire(other, 'C1');
  expect(other.argsOf('chooseTargets')[0][1].hider).toEqual(hider('person', 0, 1));
});

test('a link, a file, the inspector’s log and a picture hold nothing of other games', async () => {
  async function finished(records) {
    const page = await browserWith(records);
    page.store.dispatch(visit('game', versus(3).id));
    await page.until(selectReportCard);
    return page.store.getState();
  }
  const given = (state) => [
    unwrap(makeLink(selectRecord(state).record)),
    gameFile(selectRecord(state).record),
    logFileText(selectGameLog(state)),
  ];
  const [alone, withPast] = [await finished(admirals(3)), await finished(admirals(1, 2, 3))];
  expect(selectEnemyHider(withPast, 1).past).toHaveLength(2);
  expect(given(withPast)).toEqual(given(alone));

  const read = jest.fn();
  const watched = { ...withPast, hiders: new Proxy({ ...withPast.hiders }, { get: read }) };
  for (const describe of [battlePictures.posterOf, battlePictures.filmOf])
    expect(describe(say, watched)).toMatchObject({ size: rules });
  expect(read).not.toHaveBeenCalled();
});
