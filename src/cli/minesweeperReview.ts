import { reviewMinefield } from '@/engine/minesweeper/review';
import { labelOf } from '@/formats/record/summarise';
import type { CheckedMinesweeper } from '@/formats/record/types';
import { ok, type Result } from '@/lib/result';
import type { IndexedField } from '@/rules/minesweeper/gameIndex';
import { accuracyOf, type OpeningVerdict, type ReviewedOpening } from '@/rules/minesweeper/review';
import { isFieldOver, scoreOf, statusOf, timeAt } from '@/rules/minesweeper/standing';
import { toldOf } from '@/rules/minesweeper/view';
import { percentText } from '@/words/figures';
import { conclusionOf, describeOpening, describeProof, figuresOf } from '@/words/minefieldReview';
import { gameName } from '@/words/names';
import { say } from './terminal';

function scoreLine(game: IndexedField, wastedClicks?: number): string {
  const figures = Object.entries(figuresOf(say, scoreOf(game, wastedClicks))).map(([name, figure]) =>
    say('printed.figure', { name, figure }),
  );
  return say('printed.score', { figures: say.list(figures, 'commas') });
}

/** The 3BV is `null` where the mines are not known. */
function factsOf(game: IndexedField): object {
  const { width, height, mines } = game.rules;
  const threeBV = game.layout && scoreOf(game).threeBV;
  return { width, height, mines, status: statusOf(game), milliseconds: timeAt(game), threeBV };
}

const openingLine = (opening: ReviewedOpening): string =>
  `${String(opening.step).padStart(5)}  ${say(`opening.verdict.${opening.verdict}`).padEnd(16)}  ${describeOpening(say, opening)}` +
  (opening.better?.risk === 0 ? ` ${describeProof(say, opening.better.proof)}` : '') +
  (opening.fatal ? ` ${say('printed.fatal')}` : '');

export function minesweeperReview({ game, record }: CheckedMinesweeper, json = false): Result<string> {
  const review = reviewMinefield(toldOf(game));
  if (!review.ok) return review;
  const openings = review.value;
  if (json) {
    return ok(
      JSON.stringify({ kind: 'minesweeper', game: factsOf(game), accuracy: accuracyOf(openings), openings }),
    );
  }
  // A replay's name tells of a mode whose odds are not the usual ones.
  const name = gameName(say, { ...labelOf(record), ...(!game.imported && { title: null }) });
  const count = (verdict: OpeningVerdict): number =>
    openings.filter((each) => each.verdict === verdict).length;
  return ok(
    [
      say('printed.field', { name, status: statusOf(game), moves: game.moves.length }),
      ...((isFieldOver(game) || game.imported) && game.layout ? [scoreLine(game, record.wastedClicks)] : []),
      '',
      ...openings.map(openingLine),
      '',
      say('printed.openings', {
        certain: count('certain'),
        forced: count('forced'),
        worse: count('worse'),
        needless: count('needless'),
        accuracy: percentText(say, accuracyOf(openings)),
      }),
      conclusionOf(say, openings),
    ].join('\n'),
  );
}
