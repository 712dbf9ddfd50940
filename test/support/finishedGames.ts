// Whole games to draw.
import { chooseTargets } from '@/engine/battleship/opponents';
import { makeLink } from '@/formats/link/link';
import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { isOver, seatToMove } from '@/rules/battleship/standing';
import { positionOf } from '@/rules/battleship/view';
import { FIELD_LEVELS } from '@/rules/minesweeper/layout';
import { fire, playOut, randomGame } from './games';
import { mineRecordOf } from './minefields';
import { recordOf } from './records';
import { clearedTo } from './sweeping';

export const replayOf = (record) => `#/replay/${unwrap(makeLink(record, null))}`;

/** Random fire, which is about as long as a game can be. */
export const longGame = (seed, solo, rules = CLASSIC) =>
  recordOf(playOut(randomGame(rules, seed, solo), seed));

/** The first seat shoots like the Admiral, and any second like the Captain. */
export function skilledGame(seed, solo) {
  const game = randomGame(CLASSIC, seed, solo);
  while (!isOver(game)) {
    const seat = seatToMove(game);
    fire(
      game,
      ...chooseTargets(
        seat === 0 ? 'admiral' : 'captain',
        positionOf(game, seat),
        1,
        seed + game.shots.length,
      ),
    );
  }
  const record = recordOf(game);
  if (solo) return record;
  return {
    ...record,
    mode: 'versus',
    seats: [record.seats[0], { ...record.seats[1], name: 'Captain', level: 'captain' }],
  };
}

export function sweptField(level, seed) {
  const field = clearedTo(FIELD_LEVELS[level], 1, seed);
  return mineRecordOf(field, { moves: field.moves.map((move, index) => ({ ...move, time: 430 * index })) });
}
