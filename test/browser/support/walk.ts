import { expect } from '@playwright/test';
import { pick } from '@/lib/random';
import { GESTURES } from './gestures';
import { DESKTOP, PHONE, SIDEWAYS, TABLET } from './page';
import { changeSettings, GAME_ROUTES, LEGS, visit } from './walkLegs';

const NEW_GAMES = ['#/', '#/', '#/', '#/games', ...GAME_ROUTES];

const OTHER_SCREENS = [
  '#/practice',
  '#/analysis',
  '#/calendar',
  '#/games?statistics',
  '#/minesweeper',
  '#/minesweeper/odds',
  '#/campaign',
  '#/scouting',
  '#/match',
  '#/room',
];

const OTHER_BUTTONS =
  /^(See the answer|Skip|Next|Miss|Hit|Sunk|Undo|Undo restart|Beginner|Reset|Inspector|Play|That’s my guess|Hide them for me|React|Rematch|Start round \d+|End the round now|Yes, end it)$/;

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

/** Shows the screen in another language and plays a cell. The other moves need the English names back. */
async function inAnotherLanguage(page, random) {
  async function speak(language) {
    await changeSettings(page, { language });
    await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${language}`));
  }
  await speak(pick(random, ['ar', 'es', 'ru', 'zh-Hans']));
  await poke(page.getByRole('gridcell'), random);
  await speak('en');
}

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
  newGame: [3, (page, random) => visit(page, pick(random, NEW_GAMES))],
  elsewhere: [2, (page, random) => visit(page, pick(random, OTHER_SCREENS))],
  link: [3, (page, random) => poke(page.locator('main a[href^="#/"]'), random)],
  language: [3, inAnotherLanguage],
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

const LEG_LENGTH = 30;

/** Gives a function that takes a step, and names it. */
export function walker(page, random) {
  let othersTurn;
  async function startLeg(leg) {
    othersTurn = await LEGS[leg % LEGS.length](page);
    await goOn(page, random);
  }
  return async (step) => {
    const name = step % LEG_LENGTH === 0 ? 'leg' : pick(random, DECK);
    await (name === 'leg' ? startLeg(step / LEG_LENGTH) : MOVES[name][1](page, random));
    await othersTurn?.();
    await expect(page.getByRole('heading', { level: 1 }).first(), `after ${name}`).toBeAttached();
    return name;
  };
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
