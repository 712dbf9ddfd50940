import { expect } from '@playwright/test';
import { pick } from '@/lib/random';
import { CLASSIC } from '@/rules/battleship/presets';
import { shipsOf } from '../../support/games';
import { GESTURES } from './gestures';
import { DESKTOP, PHONE, SIDEWAYS, TABLET } from './page';

/** Small enough that a walk often finishes a game, and so reaches the results and the review. */
export const WALK_RULES = { ...CLASSIC, width: 4, height: 4, ships: shipsOf(3, 2) };

const GAME_ROUTES = [
  '#/solo/sample',
  '#/versus?level=admiral&rules=salvo',
  '#/hotseat?rules=russian',
  '#/minesweeper?width=5&height=5&mines=4',
  '#/minesweeper?width=30&height=16&mines=99',
];

const NEW_GAMES = ['#/', '#/', '#/', '#/games', ...GAME_ROUTES];

const OTHER_SCREENS = [
  '#/practice',
  '#/analysis',
  '#/calendar',
  '#/games?statistics',
  '#/minesweeper',
  '#/minesweeper/odds',
];

const OTHER_BUTTONS = /^(See the answer|Skip|Next|Miss|Hit|Sunk|Undo|Undo restart|Beginner|Reset|Inspector)$/;

const OPEN_CELLS =
  ':is([aria-label="Enemy waters"], [aria-label="Minefield"]) :is([aria-label*=", unknown"], [aria-label*=", covered"])';

/** Gives an event to one of the elements that match. The page may change meanwhile, as it may under a player. */
async function poke(locator, random, type = 'click') {
  const roll = random();
  return locator.evaluateAll(
    (elements, [roll, type]) => {
      const element = elements[Math.floor(roll * elements.length)];
      if (type === 'click') element?.click();
      else element?.dispatchEvent(new KeyboardEvent('keydown', { key: type, bubbles: true }));
      return Boolean(element);
    },
    [roll, type],
  );
}

const press = (name) => (page, random) => poke(page.getByRole('button', { name }), random);

const NEXT_STEPS = /^(Play the computer|Start|I’m ready|Pass the device|Back to live|Close|Fire (\d+)\/\2)$/;

async function goOn(page, random) {
  const pressed = await press(NEXT_STEPS)(page, random);
  if (!pressed) await poke(page.locator(OPEN_CELLS), random);
}

/** Focuses one of the matching elements that are in plain view, and gives its middle. */
const reachFor = (locator, roll) =>
  locator.evaluateAll((elements, roll) => {
    const spots = elements.flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const spot = { x: x + width / 2, y: y + height / 2 };
      return element.contains(document.elementFromPoint(spot.x, spot.y)) ? [{ element, spot }] : [];
    });
    const chosen = spots[Math.floor(roll * spots.length)];
    chosen?.element.focus({ preventScroll: true });
    return chosen?.spot;
  }, roll);

/** Makes a gesture on whatever a player would press next. */
const withNextControl = (gesture) => async (page, random) => {
  const roll = random();
  const spot =
    (await reachFor(page.getByRole('button', { name: NEXT_STEPS }), roll)) ??
    (await reachFor(page.locator(OPEN_CELLS), roll));
  if (spot) await gesture.make(page, spot, random);
};

/** What a player may do, each with how often. */
const MOVES = {
  play: [40, goOn],
  ...Object.fromEntries(
    Object.entries(GESTURES).map(([name, gesture]) => [name, [6, withNextControl(gesture)]]),
  ),
  flag: [2, (page, random) => poke(page.locator(OPEN_CELLS), random, 'f')],
  choose: [3, (page, random) => poke(page.getByRole('radio'), random)],
  scrub: [6, press(/^((First|Previous|Next|Last) (shot|move)|Autoplay|Pause)$/)],
  panel: [2, press(/^(Replay buttons|Keyboard|Swap the boards)$/)],
  hint: [4, press(/^(Hint|Show odds|Hide odds|Odds)$/)],
  afterwards: [8, press(/^(Review|Play again|Next|Show the sum|Find a better shot|Try again from here)$/)],
  resume: [2, (page, random) => poke(page.getByRole('link', { name: /^(Continue|Resume|Replay)/ }), random)],
  newGame: [3, (page, random) => page.evaluate((route) => (location.hash = route), pick(random, NEW_GAMES))],
  elsewhere: [
    2,
    (page, random) => page.evaluate((route) => (location.hash = route), pick(random, OTHER_SCREENS)),
  ],
  otherButton: [5, press(OTHER_BUTTONS)],
  restart: [1, (page, random) => poke(page.locator(OPEN_CELLS), random, 'n')],
  reload: [2, (page) => page.reload()],
  back: [2, (page) => page.evaluate(() => navigation.canGoBack && navigation.back().finished.then(() => {}))],
  forward: [
    1,
    (page) => page.evaluate(() => navigation.canGoForward && navigation.forward().finished.then(() => {})),
  ],
  resize: [3, (page, random) => page.setViewportSize(pick(random, [PHONE, SIDEWAYS, TABLET, DESKTOP]))],
  connection: [2, (page, random) => page.context().setOffline(random() < 0.5)],
};

const DECK = Object.entries(MOVES).flatMap(([name, [weight]]) => Array(weight).fill(name));

/** Every so many steps the walk starts the next kind of game, so that even a short one plays them all. */
const LEG_LENGTH = 30;

async function startLeg(page, random, leg) {
  await page.evaluate((route) => (location.hash = route), GAME_ROUTES[leg % GAME_ROUTES.length]);
  await page.waitForFunction(
    () => location.hash.startsWith('#/game/') && document.querySelector('[role="grid"]'),
  );
  await goOn(page, random);
}

export async function takeStep(page, random, step) {
  const name = step % LEG_LENGTH === 0 ? 'leg' : pick(random, DECK);
  await (name === 'leg' ? startLeg(page, random, step / LEG_LENGTH) : MOVES[name][1](page, random));
  await expect(page.getByRole('heading', { level: 1 }).first(), `after ${name}`).toBeAttached();
  return name;
}

/** Makes the page's fleets, mines and ids follow from the seed, across reloads too. */
export const seedPage = (page, seed) =>
  page.addInitScript((seed) => {
    crypto.getRandomValues = (numbers) => {
      for (const index of numbers.keys()) {
        sessionStorage.seed = (Math.imul(Number(sessionStorage.seed ?? seed), 1664525) + 1013904223) >>> 0;
        numbers[index] = Number(sessionStorage.seed) >>> (32 - 8 * numbers.BYTES_PER_ELEMENT);
      }
      return numbers;
    };
  }, seed);
