import { reportCardOf, summariseShots } from '@/engine/battleship/review/reportCard';
import { parOf, reviewFleet } from '@/engine/battleship/review/reviewFleet';
import { reviewSide } from '@/engine/battleship/review/reviewMove';
import { hiderOf, type Showing } from '@/formats/record/hiders';
import type { CheckedBattleship } from '@/formats/record/types';
import { ok, type Result } from '@/lib/result';
import { enemyOf, SEATS, type Player } from '@/rules/battleship/players';
import {
  type FleetReview,
  type ReportCard,
  type ShotReview,
  type SideReview,
} from '@/rules/battleship/review';
import { isOver, shotsBy } from '@/rules/battleship/standing';
import type { Hider, Seat } from '@/rules/battleship/types';
import { percentText } from '@/words/figures';
import { teamName } from '@/words/names';
import { describeChoice, describeWays } from '@/words/reasons';
import {
  describeCost,
  describeFindings,
  describeLedger,
  describeOutcome,
  describeSwing,
  timeLasted,
} from '@/words/review';
import { sentences } from '@/words/words';
import { hundredths, progressBar, say } from './terminal';

/** A shorter review is over before a bar could be read. */
const SHOTS_WORTH_A_BAR = 300;

/** The parts of a review that take simulated games. */
export interface Extras {
  par?: boolean;
  fleet?: boolean;
}

interface Side {
  player: Player;
  shots: readonly ShotReview[];
  card: ReportCard;
  par: number | null;
  fleet: FleetReview | null;
}

function sideOf(
  { record, game }: CheckedBattleship,
  seat: Seat,
  reviews: SideReview[],
  hiders: Hider[],
  { par = true, fleet = false }: Extras,
): Side {
  // Both would tell a player something about a fleet that is still hidden.
  const [own, hunted] = isOver(game) ? [game.layouts[seat], game.layouts[enemyOf(seat)]] : [];
  return {
    player: record.seats[seat],
    shots: reviews[seat].shots,
    card: reportCardOf(game, seat, reviews[seat], game.solo ? null : reviews[enemyOf(seat)]),
    par: par && hunted ? parOf(game.rules, hunted, hiders[seat]) : null,
    fleet: fleet && own ? reviewFleet(game.rules, own, hiders[enemyOf(seat)]) : null,
  };
}

function asData({ player, shots, card, par, fleet }: Side): object {
  const { won, against, fleetsSeen, ledger, rough, shotLike, moments, graph } = card;
  return {
    name: player.name,
    won: won === true,
    against,
    fleetsSeen,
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
export const signedLuck = (luck: number): string =>
  say('printed.luck', {
    size: Math.abs(luck),
    sign: Math.abs(luck) < 0.05 ? 'none' : luck > 0 ? 'plus' : 'minus',
  });

function fleetText(fleet: FleetReview, team: string): string {
  const values = { team, games: fleet.games, shots: timeLasted(say, fleet) };
  const lasted = say(fleet.standardError === null ? 'printed.fleetOnce' : 'printed.fleetMean', values);
  return `${lasted} ${describeFindings(say, fleet)}`;
}

const verdictOn = (shot: ShotReview): string =>
  sentences(
    describeChoice(say, shot, 'named'),
    shot.chance > 0 &&
      shot.chance < 1 &&
      say('why.chance', { chance: percentText(say, shot.chance, 'words') }),
    describeWays(say, shot),
  );

function asText({ player, shots, card, par, fleet }: Side): string {
  const team = teamName(say, player);
  const { accuracy, luck, grades } = summariseShots(shots);
  const moments = card.moments.map((moment) => {
    const verdict = [
      describeCost(say, moment.shot),
      verdictOn(moment.shot),
      describeSwing(say, card, moment),
    ];
    return `  ${say('printed.moment', { number: moment.index + 1, verdict: verdict.join(' ') })}`;
  });
  const lines = shots.map((shot, index) =>
    [
      String(index + 1).padStart(String(shots.length).length + 2),
      shot.cell.padEnd(3),
      say(shot.hit ? 'printed.hit' : 'printed.miss').padEnd(4),
      say('printed.grade', { grade: shot.grade }).padEnd(6),
      hundredths(shot.cost),
      shot.exact ? verdictOn(shot) : say('printed.estimate', { verdict: verdictOn(shot) }),
    ].join('  '),
  );
  const figures = { accuracy: percentText(say, accuracy ?? 0), luck: signedLuck(luck) };
  const headings = [describeOutcome(say, card, team), describeLedger(say, card)];
  return [
    ...headings.map((heading) => say('command.sentence', { heading })),
    say('printed.against', { against: card.against, fleets: card.fleetsSeen }),
    ...(card.rough ? [say('report.rough')] : []),
    ...(moments.length > 0 ? [say('printed.moments'), ...moments] : []),
    ...(fleet ? [fleetText(fleet, team)] : []),
    say('printed.everyShot'),
    ...lines,
    par === null ? say('printed.accuracy', figures) : say('printed.accuracyAndPar', { ...figures, par }),
    say('printed.grades', grades),
  ].join('\n');
}

/** The review of each side that has fired, knowing what it had seen of these showings. */
export function battleshipReview(
  checked: CheckedBattleship,
  json: boolean,
  extras: Extras = {},
  showings: readonly Showing[] = [],
): Result<string> {
  const { record, game } = checked;
  const hiders = SEATS.map((seat) => hiderOf(record, seat, showings));
  const reviews: SideReview[] = [];
  for (const seat of game.solo ? ([0] as const) : SEATS) {
    const total = shotsBy(game, seat);
    const review = reviewSide(
      game,
      seat,
      hiders[seat],
      total >= SHOTS_WORTH_A_BAR ? progressBar(total, 'shot') : undefined,
    );
    if (!review.ok) return review;
    reviews.push(review.value);
  }
  const sides = SEATS.filter((seat) => shotsBy(game, seat) > 0).map((seat) =>
    sideOf(checked, seat, reviews, hiders, extras),
  );
  const finished = isOver(game);
  if (json) return ok(JSON.stringify({ kind: 'battleship', finished, sides: sides.map(asData) }));
  if (sides.length === 0) return ok(say('printed.noShots'));
  const { resigned } = game;
  const why = record.timedOut ? 'time' : 'resigned';
  const endedEarly =
    resigned !== null && say('printed.endedEarly', { why, team: teamName(say, record.seats[resigned]) });
  return ok(
    [...sides.map(asText), endedEarly, !finished && say('printed.notOver')].filter(Boolean).join('\n\n'),
  );
}
