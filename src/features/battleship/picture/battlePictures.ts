import { gradeStrip } from '@/features/battleship/daily/dailyText';
import type { Film } from '@/features/shared/picture/film';
import type { Pictures } from '@/features/shared/picture/makePicture';
import type { Figure, Poster } from '@/features/shared/picture/poster';
import { playerSeatOf, summarise } from '@/formats/record/summarise';
import type { CheckedBattleship } from '@/formats/record/types';
import { enemyOf } from '@/rules/battleship/players';
import type { Grade, ReportCard } from '@/rules/battleship/review';
import { hitsBy, shotsBy, winnerOf } from '@/rules/battleship/standing';
import type { Seat } from '@/rules/battleship/types';
import { dailyParQuestion, selectDailyPar } from '@/store/battleship/judging';
import { selectReportCard } from '@/store/battleship/reportCard';
import { selectJudgedShots, selectReviewProblem } from '@/store/battleship/review';
import { selectBattleshipRecord } from '@/store/game/record';
import type { RootState } from '@/store/types';
import { shipName, teamName, variantName } from '@/words/names';
import { roundLedger } from '@/words/review';
import type { Say } from '@/words/words';
import { drawParade, PARADE, seaPainter } from './drawSea';

// A picture is for other people, so it names the player, and never says "you".

const nameOf = (say: Say, { record }: CheckedBattleship, seat: Seat): string =>
  teamName(say, record.seats[seat]);

function outcomeOf(say: Say, checked: CheckedBattleship): string {
  const { game, record } = checked;
  const winner = winnerOf(game)!;
  const team = nameOf(say, checked, game.resigned ?? winner);
  if (game.resigned === null) return say('battlePicture.won', { team, shots: shotsBy(game, winner) });
  if (record.timedOut) return say('battlePicture.timedOut', { team });
  return say(game.solo ? 'solo.teamGaveUp' : 'battlePicture.resigned', { team });
}

function titleOf(say: Say, checked: CheckedBattleship): string {
  const { daily, hinted, practice } = checked.record;
  const rules = variantName(say, summarise(checked).rules);
  const match = checked.game.solo
    ? say('battlePicture.solo', { rules })
    : say('battlePicture.duel', { first: nameOf(say, checked, 0), second: nameOf(say, checked, 1), rules });
  const labels = [daily ? say('battlePicture.daily', { date: daily }) : match];
  if (hinted) labels.push(say('solo.withHints'));
  if (practice) labels.push(say('battlePicture.practice'));
  return say.list(labels, 'commas');
}

function ledgerFigures(say: Say, card: ReportCard): Figure[] {
  const { expected, cost, luck, left } = roundLedger(card);
  const plus = (shots: number): string => say('battlePicture.plus', { shots });
  const minus = (shots: number): string => say('battlePicture.minus', { shots });
  return [
    { value: say('ledger.tenths', { shots: expected }), caption: say('ledger.expected') },
    { value: plus(cost), caption: say('ledger.cost'), colour: 'warning' },
    luck < 0
      ? { value: plus(-luck), caption: say('ledger.badLuck'), colour: 'danger' }
      : { value: minus(luck), caption: say('ledger.luck'), colour: 'success' },
    ...(left > 0 ? [{ value: minus(left), caption: say('ledger.left') }] : []),
    { value: say('battlePicture.total', { shots: card.shots }), caption: say('ledger.shots') },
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
  const team = nameOf(say, checked, player);
  const words = {
    title: titleOf(say, checked),
    headline: outcomeOf(say, checked),
    detail: say('battlePicture.fired', { team, shots: shotsBy(game, player), hits: hitsBy(game, player) }),
    figures: card ? ledgerFigures(say, card) : [],
  };
  if (record.daily) {
    const par = selectDailyPar(state);
    return {
      ...words,
      ...(par !== null && { detail: say('daily.par', { par }) }),
      ...(card?.won && {
        strip: gradeStrip(selectJudgedShots(state)[player]).map((grade) => GRADE_COLOURS[grade]),
      }),
      size: PARADE,
      drawBoard: (pen, cell) => drawParade(pen, game.rules, cell),
    };
  }
  return {
    ...words,
    size: game.rules,
    caption: game.solo
      ? undefined
      : say('battlePicture.whoseBoard', { owner: nameOf(say, checked, enemyOf(player)), team }),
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
          say(solo ? 'battlePicture.hiddenFleet' : 'battlePicture.teamsFleet', {
            team: solo ? '' : nameOf(say, checked, seat),
            shots: shotsBy(checked.game, enemyOf(seat), step),
          }),
        paint(pen, { step, flash }) {
          // A duel is better watched with both fleets in view, and a hunt without.
          const uncovered = !solo || step === shots.length;
          paint(pen, seat, { step, uncovered, latest: flash ? 'bursting' : 'bracketed' });
        },
      }));
    },
    // Only sinkings: a caption for each shot would pass too quickly to read, and double the file.
    captionAt(step) {
      if (step === shots.length) return outcomeOf(say, checked);
      const sinking = shots
        .slice(0, step)
        .filter(({ outcome }) => outcome === 'sunk')
        .at(-1);
      if (sinking?.ship === undefined) return titleOf(say, checked);
      return say('battlePicture.sank', {
        team: nameOf(say, checked, sinking.seat),
        ship: shipName(say, rules.ships[sinking.ship].name, 'sentence'),
      });
    },
    weightOf: (step) =>
      (({ miss: 'plain', hit: 'notable', sunk: 'major' }) as const)[shots[step - 1].outcome],
  };
}

export const battlePictures: Pictures = {
  posterOf,
  filmOf,
  selectIsPending: (state) =>
    selectReportCard(state) ? dailyParQuestion.selectKey(state) !== null : !selectReviewProblem(state),
};
