import { fail, failAt, ok, type Result } from '@/lib/result';
import { checkLayout } from '@/rules/battleship/placement';
import type { Layout, Placement, Rules } from '@/rules/battleship/types';

export const MAX_FLEET_LIST_BYTES = 32_000_000;

const PLACEMENT = /^([a-z]{1,3}\d{1,4})([hv])$/i;

function parseFleet(rules: Rules, line: string): Result<Layout> {
  const draft: Placement[] = [];
  for (const word of line.split(/[\s,;]+/).filter(Boolean)) {
    const match = PLACEMENT.exec(word);
    if (!match) return fail({ code: 'bad-placement', why: 'fleetList', text: word });
    draft.push({ at: match[1], direction: match[2].toLowerCase() === 'h' ? 'h' : 'v' });
  }
  return checkLayout(rules, draft);
}

/** Reads a fleet a line, such as `C10h F3v I2v D1v A1h`. Blank lines, and anything after `#`, are skipped. */
export function parseFleetList(rules: Rules, text: string): Result<Layout[]> {
  const fleets: Layout[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const words = line.replace(/#.*/, '').trim();
    if (words === '') continue;
    const fleet = parseFleet(rules, words);
    if (!fleet.ok) return failAt({ kind: 'line', number: index + 1 }, fleet);
    fleets.push(fleet.value);
  }
  return fleets.length > 0 ? ok(fleets) : fail({ code: 'no-fleets' });
}
