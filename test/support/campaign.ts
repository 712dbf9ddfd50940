import { placeFleet } from '@/engine/battleship/opponents';
import { cellName } from '@/lib/coordinates';
import { unwrap } from '@/lib/result';
import { CAMPAIGN } from '@/rules/battleship/campaign';
import { shipCells } from '@/rules/battleship/placement';
import { computerPlayer } from '@/rules/battleship/players';
import { isOver, seatToMove, volleySize } from '@/rules/battleship/standing';
import { duel, fire } from './games';
import { HOUR } from './hiders';
import { idOf, recordOf } from './records';

/** A game of the campaign, an hour after the one numbered before it, that the player wins without a miss. */
export function winOver(id, number, changes = {}, rules = CAMPAIGN[id].rules) {
  const layout = unwrap(placeFleet(id, rules, number));
  const cells = layout.flatMap((place, ship) =>
    shipCells(rules, ship, place).map((cell) => cellName(rules, cell)),
  );
  const [game, targets] = [duel(rules, [layout, layout]), [cells, [...cells]]];
  while (!isOver(game))
    fire(game, ...targets[seatToMove(game)].splice(0, volleySize(game, seatToMove(game))));
  const seats = [
    { name: 'Me', layout },
    { ...computerPlayer(id), layout },
  ];
  const record = recordOf(game, {
    id: idOf(number),
    mode: 'versus',
    seats,
    createdAt: number * HOUR,
    ...changes,
  });
  return { ...record, moves: record.moves.map((move) => ({ ...move, time: number * HOUR + 1000 })) };
}
