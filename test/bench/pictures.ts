// Makes every picture: the players' screenshots, the README's GIF, and the one that links preview with.
// Run `npm run build` first, and again afterwards to serve the new ones. Names as arguments pick some.
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startOwnServer } from '../browser/support/ownServer';
import { button, cell } from '../browser/support/page';
import { savedPicture } from '../browser/support/pictures';
import { SMALL_CELLS } from '../server/support/roomPages';
import { makeRoom } from '../server/support/rooms';
import { winOver } from '../support/campaign';
import { replayOf, skilledGame, sweptField } from '../support/finishedGames';
import { hidingOnEdges, match } from '../support/hiders';
import { idOf } from '../support/records';
import { inChromium } from './support/page';

/** A short duel that is won by one hit. */
const SEED = 3;
const WIDE = { width: 1000, height: 640 };
const NARROW = { width: 600, height: 700 };
const TALL = { width: 600, height: 860 };

const inProject = (path) => join(__dirname, '../..', path);

/** The game up to some move, with an id and a day of its own. */
function savedAt(number, record, moveCount = Infinity) {
  const createdAt = Date.UTC(2026, 11, 20 + number, 17);
  const moves = record.moves.slice(0, moveCount).map((move, at) => ({ ...move, time: createdAt + 900 * at }));
  return { ...record, id: idOf(number), createdAt, moves };
}

const duel = savedAt(1, skilledGame(SEED, false), 44);
const solo = savedAt(2, JSON.parse(readFileSync(inProject('test/fixtures/records/v1-solo.json'), 'utf8')));
const minefield = savedAt(3, sweptField('intermediate', SEED), 40);

/** By a page of docs/players: the window, the games that are saved, and what to do before the picture is taken. */
const SCREENS = {
  battleship: [WIDE, [duel], (page) => page.goto(`#/game/${duel.id}`)],
  review: [
    WIDE,
    [solo],
    async (page) => {
      await page.goto(`#/game/${solo.id}`);
      await page.getByText('Next time:').waitFor();
      await page.getByRole('button', { name: /^Review/ }).click();
      await page.getByText('Shots to learn from').waitFor();
    },
  ],
  hiders: [
    WIDE,
    [],
    async (page) => {
      await page.goto('#/analysis');
      await page.getByRole('radio', { name: 'A person' }).check();
      await page.getByText('where people like to hide').waitFor();
    },
  ],
  campaign: [
    NARROW,
    [winOver('deckhand', 1, { guess: 'across' }), winOver('smuggler', 2)],
    (page) => page.goto('#/campaign'),
  ],
  scouting: [
    WIDE,
    hidingOnEdges((number) => match(number, 'Foxes'), 1),
    async (page) => {
      await page.goto('#/scouting');
      await page.getByText('Along the edges.').waitFor();
    },
  ],
  minesweeper: [
    WIDE,
    [minefield],
    async (page) => {
      await page.clock.setFixedTime(minefield.moves.at(-1).time);
      await page.goto(`#/game/${minefield.id}`);
      await button(page, 'Hint').click();
      await button(page, 'Why?').waitFor();
    },
  ],
  games: [NARROW, [duel, solo, minefield, savedAt(4, skilledGame(SEED, true))], (page) => page.reload()],
  options: [
    TALL,
    [],
    async (page) => {
      await page.goto('#/solo/sample');
      await cell(page, 'E5').click();
      await button(page, 'Options').click();
    },
  ],
  friends: [
    NARROW,
    [],
    async (page, server) => {
      await page.goto(`${server.address}#/match`);
      await button(page, 'Create the match').click();
      await page.getByText('Send this link to your friend').waitFor();
    },
  ],
  profiles: [
    TALL,
    [],
    async (page, server) => {
      await page.goto(`${server.address}#/profile`);
      await page.getByLabel('Email address').fill('name@example.org');
      await button(page, 'Sign in').click();
      await button(page, 'I have kept it').click();
      await button(page, 'Add a device').click();
      await page.getByText('It works once').waitFor();
    },
  ],
  rooms: [
    WIDE,
    [],
    async (page, server) => {
      const room = await makeRoom(server.api, { rules: 'small' }, ['Owls', 'Otters', 'Foxes', 'Herons']);
      await room.start();
      for (const [place, player] of room.players.entries()) {
        // A player with no stream open is shown as away.
        await player.follow(`${room.path}/events`);
        await room.play(player, SMALL_CELLS.slice(0, 36 - 8 * place));
      }
      await page.goto(`${server.address}#/room/${room.room.id}/watch/${room.watch.code}`);
      await page.getByText('Herons').waitFor();
    },
  ],
};

/** The engine answers from a worker, so a screen is ready once it has stopped changing. */
async function settle(page) {
  for (let [before, now] = [null, '']; before !== now; [before, now] = [now, await page.innerText('body')])
    await page.waitForTimeout(700);
}

const PICTURES = {
  async preview(open) {
    const page = await open([], { width: 1200, height: 630 });
    await page.goto('#/');
    await settle(page);
    const style = 'nav, header button { visibility: hidden }';
    await page.screenshot({ path: inProject('public/preview.jpg'), quality: 80, style });
  },
  async replay(open) {
    const page = await open();
    await page.goto(replayOf(skilledGame(SEED, false)));
    await writeFile(inProject('docs/replay.gif'), (await savedPicture(page, 'Save GIF')).bytes);
  },
};

for (const [name, [viewport, games, prepare]] of Object.entries(SCREENS)) {
  PICTURES[name] = async (open, server) => {
    const page = await open(games, viewport);
    await prepare(page, server);
    await page.mouse.move(0, 0);
    await settle(page);
    await page.screenshot({ path: inProject(`docs/players/${name}.webp`), quality: 70 });
  };
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);
const unknown = wanted.find((name) => !(name in PICTURES));
if (unknown)
  throw new Error(`No picture is called ${unknown}. There are: ${Object.keys(PICTURES).join(', ')}.`);

void inChromium(async (openPage) => {
  // So that an invitation shows a link that could be sent.
  const server = await startOwnServer({ PUBLIC_URL: 'https://hindsight.example.org' });
  let page;
  async function open(games, viewport) {
    await page?.close();
    page = await openPage(games, viewport);
    await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
    return page;
  }
  try {
    for (const name of wanted) {
      console.log(name);
      await PICTURES[name](open, server);
    }
  } finally {
    await server.close();
  }
});
