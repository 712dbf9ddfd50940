import { reviewMinefield } from '@/engine/minesweeper/review';
import {
  accuracyOf,
  VERDICTS,
  type ReviewedOpening,
} from '@/engine/minesweeper/verdicts';
import { labelOf } from '@/formats/record/summarise';
import type { CheckedMinesweeper } from '@/formats/record/types';
import { ok, type Result } from '@/lib/result';
import { counted, isolated, percent } from '@/lib/words';
import type { IndexedField } from '@/rules/minesweeper/gameIndex';
import { isFieldOver, scoreOf, statusOf, timeAt } from '@/rules/minesweeper/standing';
import { toldOf } from '@/rules/minesweeper/view';
import { ENGLISH } from '@/words/languages';
import { gameName } from '@/words/names';
import { conclusionOf, describeOpening, figuresOf } from '@/words/minefieldReview';

const RESULTS = { playing: 'unfinished after', won: 'won in', lost: 'lost after' };

function scoreLine(game: IndexedField, wastedClicks?: number): string {
  const figures = Object.entries(figuresOf(ENGLISH.say, scoreOf(game, wastedClicks))).map(
    ([name, figure]) => `${name} ${figure}`,
  );
  return `Score: ${figures.join(', ')}.`;
}

/** The 3BV is `null` where the mines are not known. */
function factsOf(game: IndexedField): object {
  const { width, height, mines } = game.rules;
  const threeBV = game.layout && scoreOf(game).threeBV;
  return { width, height, mines, status: statusOf(game), milliseconds: timeAt(game), threeBV };
}

const openingLine = (opening: ReviewedOpening): string =>
  `${String(opening.step).padStart(5)}  ${ENGLISH.say(`opening.verdict.${opening.verdict}`).padEnd(14)}  ${describeOpening(ENGLISH.say, opening)}` +
  (opening.fatal ? ' It hit a mine.' : '');

export function minesweeperReview({ game, record }: CheckedMinesweeper, json = false): Result<string> {
  const review = reviewMinefield(toldOf(game));
  if (!review.ok) return review;
  const openings = review.value;
  if (json) {
    return ok(
      JSON.stringify({ kind: 'minesweeper', game: factsOf(game), accuracy: accuracyOf(openings), openings }),
    );
  }
  // A replay's title names a mode whose odds are not the usual ones.
  const name = isolated(
    gameName(ENGLISH.say, { ...labelOf(record), ...(!game.imported && { title: null }) }),
  );
  const tally = VERDICTS.map(
    (verdict) => `${openings.filter((opening) => opening.verdict === verdict).length} ${verdict}`,
  );
  return ok(
    [
      `${name}: ${RESULTS[statusOf(game)]} ${counted(game.moves.length, 'move')}.`,
      ...((isFieldOver(game) || game.imported) && game.layout ? [scoreLine(game, record.wastedClicks)] : []),
      '',
      ...openings.map(openingLine),
      '',
      `Openings: ${tally.join(', ')}. Accuracy ${percent(accuracyOf(openings))}.`,
      conclusionOf(ENGLISH.say, openings),
    ].join('\n'),
  );
}
