// Where the random walk is taken every so often, so that even a short one gets everywhere.
import { expect } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { cellName } from '@/lib/coordinates';
import { CLASSIC } from '@/rules/battleship/presets';
import { settingsChanged } from '@/store/settings';
import { clientOf } from '../../server/support/client';
import { randomGame, shipsOf } from '../../support/games';
import { button } from './page';

/** Small enough that a walk often finishes a game, and so reaches the results and the review. */
export const WALK_RULES = { ...CLASSIC, width: 4, height: 4, ships: shipsOf(3, 2) };

export const GAME_ROUTES = [
  '#/solo/sample',
  '#/versus?level=admiral&rules=salvo',
  '#/hotseat?rules=russian',
  '#/minesweeper?width=5&height=5&mines=4',
  '#/minesweeper?width=30&height=16&mines=99',
];

export const visit = (page, route) => page.evaluate((hash) => (location.hash = hash), route);

export const changeSettings = (page, changes) =>
  page.evaluate((action) => window.inspected.store.dispatch(action), settingsChanged(changes));

const boardAt = (page, start) =>
  page.waitForFunction(
    (start) => location.hash.startsWith(start) && document.querySelector('[role="grid"]'),
    start,
  );

/** Wherever the last step left the page scrolled, and whatever notice lies over it. */
const choose = (locator) => locator.first().dispatchEvent('click');

async function visitOnline(page, route) {
  await page.context().setOffline(false);
  await visit(page, route);
}

const game = (route) => async (page) => {
  await visit(page, route);
  await boardAt(page, '#/game/');
};

async function campaign(page) {
  await visit(page, '#/campaign');
  await choose(page.getByRole('list', { name: 'Opponents' }).getByText(/^(Play|Continue)$/));
  await boardAt(page, '#/game/');
}

async function scouting(page) {
  await visit(page, '#/scouting');
  await expect(page).toHaveTitle(/^Scouting/);
}

async function room(page) {
  await visitOnline(page, '#/room');
  await choose(page.getByLabel('Race', { exact: true }));
  await choose(page.getByLabel('Small board'));
  await choose(button(page, 'Make the room'));
  await choose(button(page, 'Play too'));
  await page.getByLabel('Your team name').fill('Owls');
  await choose(button(page, 'Join the room'));
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await choose(button(page, 'Start round 1'));
  await boardAt(page, '#/game/');
}

/** Gives the stranger's turn, which does nothing unless it is to move. */
async function anyone(page) {
  await changeSettings(page, { rules: WALK_RULES });
  await visitOnline(page, '#/match');
  await choose(page.getByRole('button', { name: 'Play anyone' }));
  const stranger = clientOf(() => new URL('/', page.url()), randomUUID());
  let match;
  await expect
    .poll(async () => (match = (await stranger.put('/queue', { rules: WALK_RULES })).body.match), {
      timeout: 60_000,
    })
    .toBeTruthy();
  const path = `/matches/${match.id}`;
  await stranger.put(`${path}/fleet`, { layout: randomGame(WALK_RULES, 1).layouts[0] });
  await boardAt(page, '#/match/');
  return async () => {
    const { seat, toMove, moveCount } = (await stranger.get(path)).body;
    const cells = [cellName(WALK_RULES, Math.floor(moveCount / 2))];
    if (toMove === seat) await stranger.post(`${path}/moves`, { after: moveCount, cells });
  };
}

/** Each may give what someone else does after every step of the leg. */
export const LEGS = [
  ...GAME_ROUTES.map(game),
  campaign,
  anyone,
  room,
  scouting,
  game('#/versus?level=admiral'),
];
