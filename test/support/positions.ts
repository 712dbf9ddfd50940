import { chooseTargets } from '../../src/engine/battleship/opponents';
import { isOver, seatToMove, volleySize } from '../../src/rules/battleship/standing';
import { positionOf } from '../../src/rules/battleship/view';
import { fire, layoutOf, soloGame } from './games';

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
