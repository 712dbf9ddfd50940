import { parOf } from '../engine/battleship/review/par';
import { reviewGame } from '../engine/battleship/review/reviewMove';
import {
  describeShot,
  signedLuck,
  summariseShots,
  type ShotsSummary,
} from '../engine/battleship/review/summary';
import { GRADES, type ShotReview } from '../engine/battleship/types';
import type { CheckedBattleship } from '../formats/record/types';
import { ok, type Result } from '../lib/result';
import { counted, isolated, percent } from '../lib/words';
import { enemyOf, SEATS } from '../rules/battleship/players';
import { isOver, shotsBy, winnerOf } from '../rules/battleship/standing';
import type { Seat } from '../rules/battleship/types';
import { progressBar } from './output';

/** A shorter review is over before a bar could be read. */
const SHOTS_WORTH_A_BAR = 300;

interface SideReview extends ShotsSummary {
  name: string;
  won: boolean;
  par: number | null;
  shots: ShotReview[];
}

function reviewSide({ record, game }: CheckedBattleship, seat: Seat): Result<SideReview> {
  const total = shotsBy(game, seat);
  const showProgress = total >= SHOTS_WORTH_A_BAR ? progressBar(total, 'shots') : undefined;
  const shots: ShotReview[] = [];
  for (const move of reviewGame(game, seat)) {
    if (!move.ok) return move;
    shots.push(...move.value);
    showProgress?.(shots.length);
  }
  // Par would tell a player something about a fleet that is still hidden.
  const layout = isOver(game) ? game.layouts[enemyOf(seat)] : null;
  const par = layout && parOf(game.rules, layout);
  return ok({
    name: record.seats[seat].name,
    won: winnerOf(game) === seat,
    ...summariseShots(shots),
    par,
    shots,
  });
}

function asText({ name, won, accuracy, luck, par, grades, shots }: SideReview): string {
  const lines = shots.map((shot, index) =>
    [
      String(index + 1).padStart(String(shots.length).length + 2),
      (shot.hit ? 'hit' : 'miss').padEnd(4),
      shot.grade.padEnd(6),
      describeShot(shot) + (shot.exact ? '' : ' (estimate)'),
    ].join('  '),
  );
  return [
    `${isolated(name)}${won ? ' won with' : ' fired'} ${counted(shots.length, 'shot')}.`,
    ...lines,
    `Accuracy ${percent(accuracy ?? 0)}, luck ${signedLuck(luck)}${par === null ? '' : `, par ${par.toFixed(1)}`}.`,
    `${GRADES.map((grade) => `${grades[grade]} ${grade}`).join(', ')}.`,
  ].join('\n');
}

/** The review of each side that has fired. */
export function battleshipReview(checked: CheckedBattleship, json: boolean): Result<string> {
  const sides: SideReview[] = [];
  for (const seat of SEATS.filter((shooter) => shotsBy(checked.game, shooter) > 0)) {
    const side = reviewSide(checked, seat);
    if (!side.ok) return side;
    sides.push(side.value);
  }
  const finished = isOver(checked.game);
  if (json) return ok(JSON.stringify({ kind: 'battleship', finished, sides }));
  if (sides.length === 0) return ok('No shot has been fired in this game.');
  return ok([...sides.map(asText), ...(finished ? [] : ['The game is not over yet.'])].join('\n\n'));
}
