import fc from 'fast-check';
import { cellCount, cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { createRandom, shuffled } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { resolveFire } from '@/rules/battleship/fire';
import { isOpen } from '@/rules/battleship/gameIndex';
import { appendShots, startGame } from '@/rules/battleship/history';
import { enemyOf } from '@/rules/battleship/players';
import { CLASSIC } from '@/rules/battleship/presets';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { isOver, seatToMove, volleySize } from '@/rules/battleship/standing';
import { ANNOUNCE_RULES } from '@/rules/battleship/types';

/** `layoutOf('A1h C3v')` */
export const layoutOf = (line) =>
  line.split(' ').map((ship) => ({ at: ship.slice(0, -1), direction: ship.at(-1) }));

export const shipsOf = (...sizes) => sizes.map((size, index) => ({ name: `ship ${index + 1}`, size }));

export const SAMPLE = layoutOf('C10h F3v I2v D1v A1h');

/** The sample fleet's cells, ship by ship. */
export const SAMPLE_CELLS = 'C10 D10 E10 F10 G10 F3 F4 F5 F6 I2 I3 I4 D1 D2 D3 A1 B1'.split(' ');

export const soloGame = (rules = CLASSIC, layout = SAMPLE) =>
  startGame({ rules, solo: true, firstSeat: 0, layouts: [null, layout], deployed: true });

export const duel = (rules = CLASSIC, layouts = [SAMPLE, SAMPLE]) =>
  startGame({ rules, solo: false, firstSeat: 0, layouts, deployed: true });

/** Plays one move for the seat whose turn it is, and returns its shots. */
export function fire(game, ...cells) {
  const shots = unwrap(resolveFire(game, { seat: seatToMove(game), cells, time: 1000 * game.shots.length }));
  appendShots(game, shots);
  return shots;
}

export function randomTargets(game, random) {
  const seat = seatToMove(game);
  const open = range(cellCount(game.rules)).filter((cell) => isOpen(game.waters[enemyOf(seat)], cell));
  return shuffled(random, open)
    .slice(0, volleySize(game, seat))
    .map((cell) => cellName(game.rules, cell));
}

export function randomGame(rules, seed, solo = false) {
  const random = createRandom(seed);
  const layout = () => unwrap(randomLayout(rules, random));
  return solo ? soloGame(rules, layout()) : duel(rules, [layout(), layout()]);
}

export function playOut(game, seed) {
  const random = createRandom(seed);
  while (!isOver(game)) fire(game, ...randomTargets(game, random));
  return game;
}

/** Small boards under every option, with a fleet that fits. */
export const anyRules = fc
  .record({
    width: fc.integer({ min: 1, max: 8 }),
    height: fc.integer({ min: 1, max: 8 }),
    sizes: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 }),
    touching: fc.boolean(),
    firing: fc.constantFrom('single', 'salvo', 'shootAgain'),
    announce: fc.constantFrom(...ANNOUNCE_RULES),
  })
  .filter(({ width, height, sizes }) => Math.max(...sizes) <= Math.max(width, height))
  .map(({ sizes, firing, ...rest }) => ({
    ...rest,
    ships: shipsOf(...sizes),
    salvo: firing === 'salvo',
    shootAgain: firing === 'shootAgain',
  }))
  .filter((rules) => randomLayout(rules, createRandom(1)).ok);
