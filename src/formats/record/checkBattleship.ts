import { fail, failAt, ok, type Failure, type Result } from '../../lib/result';
import { checkRules } from '../../rules/battleship/checkRules';
import { playMoves } from '../../rules/battleship/history';
import { checkDraft, checkLayout } from '../../rules/battleship/placement';
import { parseTeamName, SEATS } from '../../rules/battleship/players';
import { isOver } from '../../rules/battleship/standing';
import type { Seat } from '../../rules/battleship/types';
import { setupOf } from './battleshipSetup';
import type { BattleshipRecord, CheckedBattleship } from './types';

const illegal = (message: string): Failure => fail('illegal-record', message);

function checkName(name: string): Result<unknown> {
  const parsed = parseTeamName(name);
  return parsed.ok && parsed.value !== name ? illegal('The name has stray spaces or control codes.') : parsed;
}

function checkSeat({ mode, rules, seats }: BattleshipRecord, seat: Seat): Result<unknown> {
  const { name, level, layout, draft } = seats[seat];
  const named = checkName(name);
  if (!named.ok) return named;
  if (mode === 'versus' && seat === 1 && !level) return illegal('The computer has no level.');
  if (level && (mode !== 'versus' || seat !== 1)) return illegal('The computer cannot play this seat.');
  if (mode === 'solo' && seat === 0 && (layout || draft)) return illegal('A solo shooter has no fleet.');
  if (layout && draft) return illegal('The fleet is both placed and still being placed.');
  if (draft) return checkDraft(rules, draft);
  if (layout) return checkLayout(rules, layout);
  return mode === 'solo' || mode === 'online' ? ok(null) : illegal('The fleet is missing.');
}

/** Checks the rules and both fleets, and then plays every move. */
export function checkBattleship(record: BattleshipRecord): Result<CheckedBattleship> {
  const rules = checkRules(record.rules);
  if (!rules.ok) return rules;
  for (const seat of SEATS) {
    const checked = checkSeat(record, seat);
    if (!checked.ok) return failAt(`Seat ${seat + 1}`, checked);
  }
  if (record.mode !== 'solo' && (record.daily || record.challenge)) {
    return illegal('Only a solo game can be a daily puzzle or a challenge.');
  }
  const friend = record.challenge && checkName(record.challenge.name);
  if (friend && !friend.ok) return failAt('Challenge', friend);

  const played = playMoves(setupOf(record), record.moves);
  if (!played.ok) return played;
  if (record.resigned !== null && isOver(played.value))
    return illegal('A game that was won is also resigned.');
  if (record.resigned === 1 && record.mode === 'solo') return illegal('A hidden fleet cannot resign.');
  return ok({ kind: 'battleship', record, game: { ...played.value, resigned: record.resigned } });
}
