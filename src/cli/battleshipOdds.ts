import { oddsOf } from '@/engine/battleship/odds';
import { pricedOddsOf } from '@/engine/battleship/prices/prices';
import type { Odds, PricedOdds } from '@/engine/battleship/types';
import { parsePositions } from '@/formats/position';
import { cellName, cellNamed } from '@/lib/coordinates';
import { failAt, ok, type Result } from '@/lib/result';
import { percent } from '@/lib/words';
import type { Outcome, Position } from '@/rules/battleship/types';
import { ENGLISH } from '@/words/languages';
import { inShots } from '@/words/review';
import { inEnglish } from '@/words/inEnglish';
import { boardTable, printWarning } from './output';

const MARKS: Record<Outcome, string> = { miss: 'o', hit: 'X', sunk: 'X' };

type Answer = Odds & Partial<PricedOdds>;

const asJson = ({ exact, layouts, chances, remaining, costs, rough }: Answer): string =>
  JSON.stringify({ exact, layouts, odds: chances, remaining, costs, rough });

function asText({ rules, reports }: Position, { layouts, chances, remaining, costs, rough }: Answer): string {
  const marks = new Map(reports.map(({ cell, outcome }) => [cellNamed(rules, cell), MARKS[outcome]]));
  const unfired = chances.map((chance, cell) => (marks.has(cell) ? 0 : chance));
  const highest = Math.max(...unfired);
  return [
    layouts === undefined
      ? 'An estimate: there are too many layouts to count.'
      : `Exact: ${BigInt(layouts).toLocaleString('en')} ${layouts === '1' ? 'layout agrees' : 'layouts agree'} with the shots.`,
    boardTable(rules, (cell) => marks.get(cell) ?? percent(chances[cell])),
    highest > 0
      ? `The likeliest cell is ${cellName(rules, unfired.indexOf(highest))}, at ${percent(highest)}. (X is a hit, o a miss.)`
      : 'Every ship is sunk.',
    ...(costs && remaining
      ? [
          `The Admiral would need ${inShots(ENGLISH.say, remaining)} more, on average. A shot at each cell adds:`,
          boardTable(rules, (cell) => marks.get(cell) ?? costs[cell]?.toFixed(2) ?? '-'),
          ...(rough ? [ENGLISH.say('report.rough')] : []),
        ]
      : []),
  ].join('\n');
}

/** The answer for each position in the file, as it is worked out. A failure is the last. */
export function* battleshipOdds(text: string, json: boolean, costs = false): Generator<Result<string>> {
  const positions = parsePositions(text, (warning) => printWarning(inEnglish(warning)));
  if (!positions.ok) return yield positions;
  for (const { place, position } of positions.value) {
    const odds: Result<Answer> = costs ? pricedOddsOf(position) : oddsOf(position);
    if (!odds.ok) return yield place ? failAt(place, odds) : odds;
    const heading = place ? `${place.kind === 'line' ? 'Line' : 'Position'} ${place.number}. ` : '';
    yield ok(json ? asJson(odds.value) : `${heading}${asText(position, odds.value)}${place ? '\n' : ''}`);
  }
}
