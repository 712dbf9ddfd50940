import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chooseTargets } from '@/engine/battleship/opponents';
import { reportCardOf } from '@/engine/battleship/review/reportCard';
import { reviewSide } from '@/engine/battleship/review/reviewMove';
import { parsePosition } from '@/formats/position';
import { cellCount, cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { createRandom, shuffled } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { isOpen } from '@/rules/battleship/gameIndex';
import { CLASSIC } from '@/rules/battleship/presets';
import { isOver, seatToMove, volleySize } from '@/rules/battleship/standing';
import { positionOf } from '@/rules/battleship/view';
import { fire, layoutOf, randomGame, soloGame } from './games';

export const squareBoard = (side, changes = {}) => ({
  ...CLASSIC,
  width: side,
  height: side,
  announce: 'name',
  ...changes,
});

/** What a solo shooter has been told after firing at these cells: `positionAfter(rules, 'A1h', 'A1 B2')` */
export function positionAfter(rules, fleet, cells) {
  const game = soloGame(rules, layoutOf(fleet));
  for (const cell of cells.split(' ').filter(Boolean)) fire(game, cell);
  return positionOf(game, 0);
}

/** Lets the computer play every seat. The rules referee, so an illegal shot throws. */
export function playedBy(level, game, seed) {
  while (!isOver(game)) {
    const seat = seatToMove(game);
    fire(game, ...chooseTargets(level, positionOf(game, seat), volleySize(game, seat), seed + seat));
  }
  return game;
}

/** The position after so many moves of a solo game, or at its end. */
export function positionIn(level, rules, seed, moves) {
  const game = randomGame(rules, seed, true);
  const unfired = shuffled(createRandom(seed + 1), range(cellCount(rules)));
  function randomVolley(size) {
    const cells = [];
    while (cells.length < size) {
      const cell = unfired.pop();
      if (isOpen(game.waters[1], cell)) cells.push(cellName(rules, cell));
    }
    return cells;
  }
  for (let move = 0; move < moves && !isOver(game); move++) {
    const size = volleySize(game, 0);
    fire(
      game,
      ...(level === 'random' ? randomVolley(size) : chooseTargets(level, positionOf(game, 0), size, seed)),
    );
  }
  return positionOf(game, 0);
}

/** Positions counted by plain enumeration, each with its `layouts` and how many are `occupied` at each cell. */
export const referencePositions = () =>
  readFileSync(join(__dirname, '../fixtures/battleship-odds.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => ({ ...JSON.parse(line), position: unwrap(parsePosition(line)) }));

export const largestGap = (a, b) =>
  a.reduce((most, value, index) => Math.max(most, Math.abs(value - b[index])), 0);

export const reviewsOf = (game, seat) => unwrap(reviewSide(game, seat)).shots;

export const cardOf = (game, seat) =>
  reportCardOf(
    game,
    seat,
    unwrap(reviewSide(game, seat)),
    game.solo ? null : unwrap(reviewSide(game, 1 - seat)),
  );
