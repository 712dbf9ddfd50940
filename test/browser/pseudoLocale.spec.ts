// Every screen in a made-up language that is longer than English, runs right to left, and has no plain Latin letter.
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { makeLibrary } from '@/formats/record/files';
import { disguised } from '@/words/pseudo';
import { fleetFromRow, invite } from '../server/support/matches';
import { winOver } from '../support/campaign';
import { SAMPLE_CELLS } from '../support/games';
import { hidingOnEdges, versus } from '../support/hiders';
import { chooseFile } from './support/minefield';
import { test as base } from './support/ownServer';
import { PHONE, withSettings } from './support/page';

/** What users type stays as typed, so these tests type nothing that looks like English. */
const TEAM = 'Ωμέγα';

/** Runs in the page. Code, and what is marked as not for translation, may be English. */
function faultsOnScreen() {
  const faults = [];
  // Addresses, file endings, makers' names, and the values that a link may have.
  const sameEverywhere =
    /a@b\.cd|\.mbf|\.mine|Chrome|Linux|Windows|[\w.]+:\d+\/#\/room|cadet\W+captain\W+admiral/g;
  const checkWords = (text) =>
    /[A-Za-z][a-z]/.test(text?.replace(sameEverywhere, '') ?? '') && faults.push(`English: ${text}`);
  const isWords = (element) => !element.closest('code, kbd, script, noscript, style, [translate="no"]');

  checkWords(document.title);
  for (const element of [...document.body.querySelectorAll('*')].filter(isWords)) {
    for (const name of ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'placeholder', 'alt'])
      checkWords(element.getAttribute(name));
  }

  /** The boxes that text must stay within: none, if it may scroll, end in "…", or is only for screen readers. */
  function framesOf(element) {
    const frames = [];
    for (let box = element; box; box = box.parentElement) {
      const { overflowX, textOverflow, clipPath } = getComputedStyle(box);
      const scrolls =
        /auto|scroll/.test(overflowX) && box.querySelector('[role="grid"], table, code, [dir="ltr"]');
      const isUnseen = clipPath === 'inset(50%)';
      if (scrolls || isUnseen || textOverflow === 'ellipsis' || box.role === 'grid') return [];
      if (overflowX !== 'visible' || box.matches('button, dialog, html')) frames.push(box);
      if (box.matches('dialog')) break;
    }
    return frames;
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (isWords(parentElement)) checkWords(data);
    if (!/\p{Ll}/u.test(data) || !parentElement.checkVisibility({ visibilityProperty: true })) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const { left, right } = range.getBoundingClientRect();
    const frames = framesOf(parentElement).map((box) => box.getBoundingClientRect());
    if (frames.some((frame) => left < frame.left - 1 || right > frame.right + 1))
      faults.push(`Overflow: ${data}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push('The page scrolls sideways');
  return [...new Set(faults)];
}

const SIZES = [PHONE, { width: 1280, height: 800 }];

const test = base.extend({
  /** The page, and how to use it by the English names of its parts. */
  visitor: async ({ page, server }, provide, testInfo) => {
    await withSettings(page, { pace: 'instant' });
    const control = (name) =>
      page
        .getByRole('button', { name: disguised(name) })
        .or(page.getByRole('link', { name: disguised(name) }))
        .or(page.getByRole('tab', { name: disguised(name) }))
        .first();

    async function check(screen) {
      await expect(page.getByRole('heading', { level: 1 }).first()).toBeAttached();
      await expect(page.getByText(disguised('Loading…'))).toHaveCount(0);
      for (const size of SIZES) {
        await page.setViewportSize(size);
        await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
        const name = `${screen} at ${size.width}`;
        if (process.env.SCREENSHOTS) await page.screenshot({ path: testInfo.outputPath(`${name}.png`) });
        expect.soft(await page.evaluate(faultsOnScreen), name).toEqual([]);
      }
    }
    async function press(name) {
      await control(name).click();
      await check(name);
    }
    await provide({
      check,
      control,
      press,
      async open(route) {
        await page.goto(`${server.address}#/${route}`);
        await check(route.replace(/\W/g, ' ').slice(0, 40));
      },
      async lookInside(name) {
        await press(name);
        await page.keyboard.press('Escape');
        await expect(page.getByRole('dialog')).toHaveCount(0);
      },
      cell: (name) => page.locator(`[role="gridcell"][aria-label^="${name},"]`).first(),
      field: (name) => page.getByLabel(disguised(name)).first(),
    });
  },
});

test.use({ locale: 'ar-XB', contextOptions: { reducedMotion: 'reduce' } });

test('the check itself finds English and overflow', async ({ page, visitor }) => {
  await visitor.open('');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await page.evaluate(() => {
    document.body.insertAdjacentHTML(
      'beforeend',
      '<button style="width: 9px; white-space: nowrap" title="Go">ééééééé</button>Bare',
    );
  });
  expect(await page.evaluate(faultsOnScreen)).toEqual(
    expect.arrayContaining(['English: Go', 'Overflow: ééééééé', 'English: Bare']),
  );
});

test('the home page, its dialogs, and addresses that lead nowhere', async ({ page, visitor }) => {
  await visitor.open('');
  for (const dialog of ['How to play', 'Rules and names', 'Options']) await visitor.lookInside(dialog);
  for (const route of [
    'nowhere',
    'game/none',
    'replay/0',
    'fleet/0',
    'versus?level=0',
    'match/0',
    'join/0/0',
  ]) {
    await visitor.open(route);
    await expect(page.getByRole('alert')).toBeVisible();
  }
});

test('a solo game, its result, review and practice', async ({ page, visitor }) => {
  await visitor.open('solo/sample');
  const [first, last] = await Promise.all(['A1', 'J1'].map((name) => visitor.cell(name).boundingBox()));
  expect(first.x).toBeLessThan(last.x);
  await visitor.press('Hint');
  await page.keyboard.press('?');
  await visitor.check('keys');
  await page.keyboard.press('Escape');
  await visitor.lookInside('Options');
  for (const name of ['J10', 'E5', ...SAMPLE_CELLS]) await visitor.cell(name).click();
  await page.getByText(disguised('Next time')).waitFor();
  await visitor.check('result');
  await visitor.lookInside('Share');
  await visitor.press('Review');
  await visitor.press('Next');
  await visitor.press('Show the sum');
  await page.getByRole('switch', { name: disguised('Numbers') }).check();
  await visitor.check('numbers');
  await visitor.press('Find a better shot');
  await visitor.open('practice');
  await visitor.press('See the answer');
});

test('the inspector', async ({ page, visitor }) => {
  await visitor.open('replay/sample?inspector');
  await page
    .getByRole('checkbox', { name: disguised('Skip') })
    .last()
    .check();
  await visitor.check('a skipped shot');
  for (const [index, tab] of (await page.getByRole('tab').all()).entries()) {
    await tab.click();
    await visitor.check(`tab ${index}`);
  }
});

test('placing, a duel, a salvo and two players', async ({ visitor }) => {
  await visitor.open('versus?level=cadet');
  await visitor.press('Start');
  await visitor.cell('A1').press('Enter');
  await visitor.check('a shot');
  await visitor.open('solo?rules=salvo');
  await visitor.cell('A1').click();
  await visitor.check('a target');
  await visitor.open('hotseat?rules=russian');
  await visitor.press('Start');
  await visitor.press('I’m ready');
});

test('the daily puzzle, the rules editor and the analysis board', async ({ page, visitor }) => {
  for (const route of ['daily', 'calendar', 'rules']) await visitor.open(route);
  await chooseFile(page, '1.2', `Boat: ${TEAM}, 99`);
  await page.getByRole('alert').waitFor();
  await visitor.check('a refused rule file');
  await visitor.open('analysis');
  await visitor.press('Miss');
});

test('Minesweeper', async ({ page, visitor }) => {
  for (const route of ['minesweeper', 'minesweeper/odds', 'minesweeper/odds/3x2x1-1HH-HHH'])
    await visitor.open(route);
  await visitor.open('minesweeper/odds/5x2x3-HHHHH-11HHH');
  await visitor.lookInside('Why?');
  await visitor.open('minesweeper?level=expert');
  await visitor.cell('A1').press('Enter');
  await visitor.press('Hint');
  await visitor.lookInside('Options');
  const covered = page.locator(`[role="gridcell"][aria-label*="${disguised('covered')}"]`);
  while (!(await visitor.control('Share').isVisible())) await covered.first().press('Enter');
  await visitor.check('a finished minefield');
  await visitor.lookInside('Share');
  await visitor.press('Review');
});

test('saved games, statistics, and a finished duel', async ({ page, visitor }) => {
  await visitor.open('games');
  for (const kind of ['solo', 'daily', 'minesweeper', 'versus']) {
    const record = JSON.parse(readFileSync(`test/fixtures/records/v1-${kind}.json`, 'utf8'));
    const seats = record.seats?.map((seat) => (seat.level ? seat : { ...seat, name: TEAM }));
    await chooseFile(page, '1.2', JSON.stringify({ ...record, title: null, seats }));
    await page.locator(`a[href*="${record.id}"]`).first().waitFor();
  }
  await visitor.check('a list of games');
  await visitor.lookInside('More');
  await visitor.open('games?statistics');
  await visitor.open(`game/${JSON.parse(readFileSync('test/fixtures/records/v1-versus.json', 'utf8')).id}`);
  await visitor.press('Review');
});

test('Scouting, and placing against the Admiral', async ({ page, visitor }) => {
  await visitor.open('scouting');
  await visitor.open('games');
  await chooseFile(page, '1.2', makeLibrary(hidingOnEdges(versus, 0)));
  await page
    .locator(`a[href*="${versus(5).id}"]`)
    .first()
    .waitFor();
  await visitor.open('scouting');
  await visitor.lookInside('Make it forget');
  await visitor.control('Where I hide').click();
  await page.getByText(disguised('Along the edges')).waitFor();
  await visitor.check('my habits');
  await visitor.open('versus?level=admiral');
  await visitor.press('Hide them for me');
});

test('the campaign', async ({ page, visitor }) => {
  for (const route of ['campaign', 'campaign/deckhand', 'games']) await visitor.open(route);
  for (const record of [winOver('diver', 1, { guess: 'bottom' }), winOver('fox', 2)]) {
    await chooseFile(page, '1.2', JSON.stringify(record));
    await page.locator(`a[href*="${record.id}"]`).first().waitFor();
  }
  for (const route of ['campaign', 'campaign/diver', 'campaign/fox']) await visitor.open(route);
});

test('a profile', async ({ visitor }) => {
  await visitor.open('profile');
  await visitor.press('Sign in');
  await visitor.field('Email address').fill('A@B.CD');
  await visitor.control('Sign in').click();
  await visitor.press('Add a device');
  await visitor.lookInside('Delete the profile');
  await visitor.lookInside('Sign out');
});

test('a match', async ({ page, server, visitor }) => {
  await visitor.open('match');
  await visitor.press('Play anyone');
  await visitor.press('Play the computer meanwhile');
  await visitor.control('Stop waiting').click();
  await visitor.open('match');
  await visitor.press('Challenge a friend');
  await visitor.open('match');
  await visitor.control('Create the match').click();
  await visitor.field('Link').waitFor();
  await visitor.check('an invitation');

  const { host, path, invitation } = await invite(server.api, { name: TEAM });
  await host.put(`${path}/fleet`, { layout: fleetFromRow(1) });
  await visitor.open(invitation.link.split('#/')[1]);
  await visitor.press('Join the match');
  await visitor.control('Start').click();
  await page.getByRole('slider').waitFor();
  await visitor.check('a match under way');
  await host.post(`${path}/resign`);
  await visitor.control('Rematch').waitFor();
  await visitor.check('a finished match');
  await visitor.open('');
});

test('a room', async ({ page, server, visitor }) => {
  await visitor.open('room');
  await visitor.field('Name of the room').fill(TEAM);
  await visitor.control('Make the room').click();
  const link = await visitor.field('Link').inputValue();
  const [id, , code] = link.split('/').slice(-3);
  await server.api.as(code).post(`/rooms/${id}/players`, { name: 'Άλφα', bot: true });
  await visitor.lookInside('Move to another device');
  await visitor.press('Play too');
  await visitor.field('Your team name').fill(TEAM);
  await visitor.control('Join the room').click();
  await visitor.control('Start round').click();
  await visitor.cell('A1').press('Enter');
  await visitor.check('a race');
  await visitor.press('Standings');
  await visitor.press('End the round now');
  await visitor.control('Yes, end it').click();
  await visitor.press('See round');
  await visitor.press('Back to the room');
  await visitor.press('Show on a projector');
  const watch = await page.getByRole('dialog').getByRole('textbox').inputValue();
  await page.keyboard.press('Escape');
  await visitor.open(watch.split('#/')[1]);

  const other = await server.api.post('/rooms', { kind: 'tournament', name: TEAM });
  await visitor.open(other.body.invitation.link.split('#/')[1]);
});
