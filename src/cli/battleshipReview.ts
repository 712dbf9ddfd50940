import { parOf, reviewFleet } from '@/engine/battleship/review/reviewFleet';
import { reportCardOf, summariseShots } from '@/engine/battleship/review/reportCard';
import { reviewSide } from '@/engine/battleship/review/reviewMove';
import type { CheckedBattleship } from '@/formats/record/types';
import { ok, type Result } from '@/lib/result';
import { isolated, percent } from '@/lib/words';
import { enemyOf, SEATS } from '@/rules/battleship/players';
import {
  GRADES,
  type FleetReview,
  type ReportCard,
  type ShotReview,
  type SideReview,
} from '@/rules/battleship/review';
import { isOver, shotsBy } from '@/rules/battleship/standing';
import type { Seat } from '@/rules/battleship/types';
import { ENGLISH } from '@/words/languages';
import {
  describeCost,
  describeFleet,
  describeLedger,
  describeLevel,
  describeOutcome,
  describeShot,
  describeSwing,
} from '@/words/review';
import { progressBar } from './output';

/** A shorter review is over before a bar could be read. */
const SHOTS_WORTH_A_BAR = 300;

/** The parts of a review that take simulated games. */
export interface Extras {
  par?: boolean;
  fleet?: boolean;
}

interface Side {
  name: string;
  shots: readonly ShotReview[];
  card: ReportCard;
  par: number | null;
  fleet: FleetReview | null;
}

function sideOf(
  { record, game }: CheckedBattleship,
  seat: Seat,
  reviews: SideReview[],
  { par = true, fleet = false }: Extras,
): Side {
  // Both would tell a player something about a fleet that is still hidden.
  const [own, hunted] = isOver(game) ? [game.layouts[seat], game.layouts[enemyOf(seat)]] : [];
  return {
    name: record.seats[seat].name,
    shots: reviews[seat].shots,
    card: reportCardOf(game, seat, reviews[seat], game.solo ? null : reviews[enemyOf(seat)]),
    par: par && hunted ? parOf(game.rules, hunted) : null,
    fleet: fleet && own ? reviewFleet(game.rules, own) : null,
  };
}

function asData({ name, shots, card, par, fleet }: Side): object {
  const { won, ledger, rough, shotLike, moments, graph } = card;
  return {
    name,
    won: won === true,
    ...summariseShots(shots),
    par,
    ledger,
    rough,
    shotLike,
    moments: moments.map(({ index }) => index),
    fleet,
    shots: shots.map(({ reason, ...shot }, index) => {
      const { code = null, ...facts } = reason ?? {};
      const winChance = graph.kind === 'win-chance' ? graph.afterShot[index] : undefined;
      return { ...shot, reason: code, ...(reason && { facts }), winChance };
    }),
  };
}

/** "+1.3", "−0.4" or "0.0". */
export function signedLuck(luck: number): string {
  const size = Math.abs(luck).toFixed(1);
  if (Number(size) === 0) return size;
  return `${luck > 0 ? '+' : '−'}${size}`;
}

function asText({ name, shots, card, par, fleet }: Side): string {
  const who = isolated(name);
  const { accuracy, luck, grades } = summariseShots(shots);
  const level = describeLevel(ENGLISH.say, card, who);
  const moments = card.moments.map(
    (moment) =>
      `  Shot ${moment.index + 1}: ${describeCost(ENGLISH.say, moment.shot)} ${describeShot(ENGLISH.say, moment.shot)} ${describeSwing(ENGLISH.say, card, moment)}`,
  );
  const lines = shots.map((shot, index) =>
    [
      String(index + 1).padStart(String(shots.length).length + 2),
      shot.cell.padEnd(3),
      (shot.hit ? 'hit' : 'miss').padEnd(4),
      shot.grade.padEnd(6),
      shot.cost.toFixed(2),
      describeShot(ENGLISH.say, shot) + (shot.exact ? '' : ' (estimate)'),
    ].join('  '),
  );
  return [
    `${describeOutcome(ENGLISH.say, card, who)}.`,
    `${describeLedger(ENGLISH.say, card)}.`,
    ...(level ? [`${level}.`] : []),
    ...(card.rough ? [ENGLISH.say('report.rough')] : []),
    ...(moments.length > 0 ? ['The costliest moments:', ...moments] : []),
    ...(fleet ? [describeFleet(ENGLISH.say, fleet, { team: who })] : []),
    'Every shot, with its cost:',
    ...lines,
    `Accuracy ${percent(accuracy ?? 0)}, luck in hits ${signedLuck(luck)}${par === null ? '' : `, par ${par.toFixed(1)}`}.`,
    `${GRADES.map((grade) => `${grades[grade]} ${grade}`).join(', ')}.`,
  ].join('\n');
}

/** The review of each side that has fired. */
export function battleshipReview(
  checked: CheckedBattleship,
  json: boolean,
  extras: Extras = {},
): Result<string> {
  const { game } = checked;
  const reviews: SideReview[] = [];
  for (const seat of game.solo ? ([0] as const) : SEATS) {
    const total = shotsBy(game, seat);
    const review = reviewSide(
      game,
      seat,
      total >= SHOTS_WORTH_A_BAR ? progressBar(total, 'shot') : undefined,
    );
    if (!review.ok) return review;
    reviews.push(review.value);
  }
  const sides = SEATS.filter((seat) => shotsBy(game, seat) > 0).map((seat) =>
    sideOf(checked, seat, reviews, extras),
  );
  const finished = isOver(game);
  if (json) return ok(JSON.stringify({ kind: 'battleship', finished, sides: sides.map(asData) }));
  if (sides.length === 0) return ok('No shot has been fired in this game.');
  return ok([...sides.map(asText), ...(finished ? [] : ['The game is not over yet.'])].join('\n\n'));
}
