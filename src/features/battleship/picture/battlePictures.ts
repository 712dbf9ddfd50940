import { gradeStrip } from '@/features/battleship/daily/dailyText';
import type { Film } from '@/features/shared/picture/film';
import type { Pictures } from '@/features/shared/picture/makePicture';
import type { Figure, Poster } from '@/features/shared/picture/poster';
import { playerSeatOf, summarise } from '@/formats/record/summarise';
import type { CheckedBattleship } from '@/formats/record/types';
import { counted, isolated } from '@/lib/words';
import { enemyOf } from '@/rules/battleship/players';
import type { Grade, ReportCard } from '@/rules/battleship/review';
import { hitsBy, shotsBy, winnerOf } from '@/rules/battleship/standing';
import type { Seat } from '@/rules/battleship/types';
import { selectJudgedShots, selectReportCard, selectReviewProblem } from '@/store/battleship/review';
import { selectBattleshipRecord } from '@/store/game/record';
import type { RootState } from '@/store/types';
import { variantName } from '@/words/names';
import { describeLevel, roundLedger } from '@/words/review';
import type { Say } from '@/words/words';
import { drawParade, PARADE, seaPainter } from './drawSea';

// A picture is for other people, so it names the player, and never says "you".

const nameOf = ({ record }: CheckedBattleship, seat: Seat): string => isolated(record.seats[seat].name);

function outcomeOf(checked: CheckedBattleship): string {
  const { game, record } = checked;
  const winner = winnerOf(game)!;
  const left = record.timedOut ? 'ran out of time' : game.solo ? 'gave up' : 'resigned';
  if (game.resigned !== null) return `${nameOf(checked, game.resigned)} ${left}`;
  return `${nameOf(checked, winner)} won in ${counted(shotsBy(game, winner), 'shot')}`;
}

function titleOf(say: Say, checked: CheckedBattleship): string {
  const { daily, hinted, practice } = checked.record;
  const match = checked.game.solo ? 'Solo' : `${nameOf(checked, 0)} vs ${nameOf(checked, 1)}`;
  const kind = daily ? `Daily puzzle ${daily}` : `${match}, ${variantName(say, summarise(checked).rules)}`;
  return [kind, hinted && 'with hints', practice && 'practice'].filter(Boolean).join(', ');
}

function ledgerFigures(card: ReportCard): Figure[] {
  const { expected, cost, luck, left } = roundLedger(card);
  return [
    { value: expected.toFixed(1), caption: 'expected' },
    { value: `+${cost.toFixed(1)}`, caption: 'lost to choices', colour: 'warning' },
    luck < 0
      ? { value: `+${(-luck).toFixed(1)}`, caption: 'bad luck', colour: 'danger' }
      : { value: `−${luck.toFixed(1)}`, caption: 'luck', colour: 'success' },
    ...(left > 0 ? [{ value: `−${left.toFixed(1)}`, caption: 'still needed' }] : []),
    { value: `=${card.shots}`, caption: 'shots' },
  ];
}

const GRADE_COLOURS: Record<Grade, string> = {
  best: 'success',
  good: 'info',
  weak: 'caution',
  poor: 'warning',
  wasted: 'danger',
};

function posterOf(say: Say, state: RootState): Poster {
  const checked = selectBattleshipRecord(state)!;
  const { game, record } = checked;
  const [card, player] = [selectReportCard(state), playerSeatOf(checked)];
  const name = nameOf(checked, player);
  const words = {
    title: titleOf(say, checked),
    headline: outcomeOf(checked),
    detail:
      (card && describeLevel(say, card, name)) ??
      `${name} fired ${counted(shotsBy(game, player), 'shot')}, for ${counted(hitsBy(game, player), 'hit')}`,
    figures: card ? ledgerFigures(card) : [],
  };
  if (record.daily) {
    return {
      ...words,
      ...(card?.won && {
        headline: `${card.ledger.cost.toFixed(1)} shots lost to choices`,
        strip: gradeStrip(selectJudgedShots(state)[player]).map((grade) => GRADE_COLOURS[grade]),
      }),
      size: PARADE,
      drawBoard: (pen, cell) => drawParade(pen, game.rules, cell),
    };
  }
  return {
    ...words,
    size: game.rules,
    drawBoard: (pen, cell) =>
      seaPainter(game, cell)(pen, enemyOf(player), { step: game.shots.length, uncovered: true }),
  };
}

function filmOf(say: Say, state: RootState): Film {
  const checked = selectBattleshipRecord(state)!;
  const { rules, shots, solo } = checked.game;
  const player = playerSeatOf(checked);
  const seats = solo ? [enemyOf(player)] : [enemyOf(player), player];
  return {
    size: rules,
    steps: shots.length,
    largestCell: solo ? 44 : 36,
    boardCount: seats.length,
    boardsAt(cell) {
      const paint = seaPainter(checked.game, cell);
      return seats.map((seat) => ({
        labelAt: (step) =>
          `${solo ? 'The hidden' : `${nameOf(checked, seat)}’s`} fleet, after ${counted(shotsBy(checked.game, enemyOf(seat), step), 'shot')}`,
        paint(pen, { step, flash }) {
          // A duel is better watched with both fleets in view, and a hunt without.
          const uncovered = !solo || step === shots.length;
          paint(pen, seat, { step, uncovered, latest: flash ? 'bursting' : 'bracketed' });
        },
      }));
    },
    // Only sinkings: a caption for each shot would pass too quickly to read, and double the file.
    captionAt(step) {
      if (step === shots.length) return outcomeOf(checked);
      const sinking = shots
        .slice(0, step)
        .filter(({ outcome }) => outcome === 'sunk')
        .at(-1);
      if (sinking?.ship === undefined) return titleOf(say, checked);
      return `${nameOf(checked, sinking.seat)} sank the ${isolated(rules.ships[sinking.ship].name)}`;
    },
    weightOf: (step) =>
      (({ miss: 'plain', hit: 'notable', sunk: 'major' }) as const)[shots[step - 1].outcome],
  };
}

export const battlePictures: Pictures = {
  posterOf,
  filmOf,
  selectIsPending: (state) => !selectReportCard(state) && !selectReviewProblem(state),
};
