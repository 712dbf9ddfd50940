import { fail, ok, type Failure, type Result } from '../../lib/result';
import type { Position, Report, Rules } from '../../rules/battleship/types';
import { surveyOf, takeCensus, type Survey } from './survey';

function describe({ ships }: Rules, { cell, outcome, ship }: Report, index: number): string {
  const told = ship === undefined ? outcome : `${outcome} ${ships[ship].name}`;
  return `Shot ${index + 1} (${cell}, ${told})`;
}

/** A cell fired at twice, or a ship sunk twice. */
function findRepeat({ rules, reports }: Position): Failure | null {
  const firedAt = new Map<string, number>();
  const sunkAt = new Map<number | undefined, number>();
  for (const [index, report] of reports.entries()) {
    const repeats = (what: string, earlier: number): Failure =>
      fail('contradiction', `${describe(rules, report, index)} repeats the ${what} of shot ${earlier + 1}.`);
    const fired = firedAt.get(report.cell);
    if (fired !== undefined) return repeats('cell', fired);
    firedAt.set(report.cell, index);
    if (report.outcome !== 'sunk') continue;
    const sunk = sunkAt.get(report.ship);
    if (sunk !== undefined) return repeats('sinking', sunk);
    sunkAt.set(report.ship, index);
  }
  return null;
}

/** Names the first shot that no layout allows. Evidence only ever rules layouts out, so halving finds it. */
function blame({ rules, reports }: Position): Failure {
  let possible = -1;
  let impossible = reports.length;
  while (impossible - possible > 1) {
    const middle = (possible + impossible) >> 1;
    if (takeCensus({ rules, reports: reports.slice(0, middle) })) possible = middle;
    else impossible = middle;
  }
  if (impossible === 0) {
    return fail('fleet-does-not-fit', `The fleet does not fit on ${rules.width}x${rules.height}.`);
  }
  const shot = describe(rules, reports[possible], possible);
  return fail(
    'contradiction',
    `${shot} cannot be right: no layout of the fleet agrees with it${possible > 0 ? ' and the shots before it' : ''}.`,
  );
}

/** For evidence that a person may have entered, and that may contradict itself. */
export function checkedSurveyOf(position: Position): Result<Survey> {
  const repeat = findRepeat(position);
  if (repeat) return repeat;
  const survey = surveyOf(position);
  return survey ? ok(survey) : blame(position);
}
