import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cellCount, cellName } from '@/lib/coordinates';
import { createRandom, pick, randomBelow } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { startField } from '@/rules/minesweeper/gameIndex';
import { MINE } from '@/rules/minesweeper/layout';
import { playFieldMoves, playMove } from '@/rules/minesweeper/move';
import { isFieldOver } from '@/rules/minesweeper/standing';
import { ACTIONS } from '@/rules/minesweeper/types';

export const readCases = (name) =>
  readFileSync(join(__dirname, '../fixtures', name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const unlaidField = (rules) => startField({ rules, dealer: 'random', layout: null, startedAt: null });

/** `fieldWith(3, 3, 'A1', 'C2')` */
export const fieldWith = (width, height, ...layout) =>
  startField({ rules: { width, height, mines: layout.length }, dealer: 'fixed', layout, startedAt: null });

export const attempt = (game, action, cell, random?) =>
  playMove(game, { action, cell, time: 1000 * game.moves.length }, random);

/** `play(game, 'open A1', 'flag B2')` */
export function play(game, ...moves) {
  for (const move of moves) unwrap(attempt(game, ...move.split(' ')));
  return game;
}

/** Moves of every kind at random, to the end. It steps around most mines, so that games last. */
export function randomSweep(rules, seed, afterMove = (game) => game) {
  const random = createRandom(seed);
  const game = unlaidField(rules);
  while (!isFieldOver(game)) {
    const [action, cell] = [pick(random, ACTIONS), randomBelow(random, cellCount(rules))];
    if (action === 'open' && game.numbers[cell] === MINE && random() < 0.9) continue;
    if (attempt(game, action, cellName(rules, cell), random).ok) afterMove(game);
  }
  return game;
}

export const smallFields = (side = 7) =>
  fc
    .tuple(
      fc.integer({ min: 2, max: side }),
      fc.integer({ min: 1, max: side }),
      fc.integer({ min: 5, max: 45 }),
    )
    .map(([width, height, percent]) => ({
      width,
      height,
      mines: Math.ceil((width * height * percent) / 100),
    }));

export const mineRecordOf = ({ rules, dealer, layout, startedAt, moves }, changes = {}) => ({
  format: 'hindsight',
  version: 1,
  kind: 'minesweeper',
  id: '00000000-0000-4000-8000-000000000099',
  title: null,
  createdAt: 0,
  practice: false,
  hinted: false,
  rules,
  dealer,
  layout,
  startedAt,
  moves: [...moves],
  ...changes,
});

/** For a game whose moves are known to be legal. */
export const indexGame = (game) => unwrap(playFieldMoves(game, game.moves));
