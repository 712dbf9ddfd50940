import { ok, type Result } from '../../lib/result';
import type { Position } from '../../rules/battleship/types';
import { checkedSurveyOf } from './checkedSurvey';
import { ordersOf } from './exact/census';
import type { Survey } from './survey';
import type { Odds } from './types';

export function oddsIn({ puzzle, census, chances }: Survey): Odds {
  if (!census) return { exact: false, chances: Array.from(chances) };
  const layouts = String(census.layouts * ordersOf(puzzle.squadrons));
  return { exact: true, layouts, chances: Array.from(chances) };
}

/** Each cell's chance of holding a ship, with every layout that agrees taken as equally likely. */
export function oddsOf(position: Position): Result<Odds> {
  const survey = checkedSurveyOf(position);
  return survey.ok ? ok(oddsIn(survey.value)) : survey;
}
