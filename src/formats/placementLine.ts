import { cellName, findLookAlike, LATIN_COLUMNS, parseCell, type CellName } from '@/lib/coordinates';
import { fail, failAt, ok, type Result } from '@/lib/result';
import { checkLayout } from '@/rules/battleship/placement';
import type { Direction, Layout, Placement, Rules } from '@/rules/battleship/types';

interface TypedPlacement {
  ship: number;
  at: CellName;
  direction?: Direction;
}

const DIRECTIONS = new Map<string, Direction>([
  ...['h', 'horizontal', 'horizontally', 'across', 'right'].map((word) => [word, 'h'] as const),
  ...['v', 'vertical', 'vertically', 'down'].map((word) => [word, 'v'] as const),
]);

/** How the player's language writes a place: the letters of the columns, and its own word for each direction. */
type Writing = { columns: string } & Partial<Record<Direction, string>>;

const directionOf = (word: string, writing: Writing): Direction | undefined =>
  DIRECTIONS.get(word) ?? (['h', 'v'] as const).find((direction) => writing[direction] === word);

const MOST_NAME_WORDS = 4;

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .split(/[\s,;،、]+/)
    .filter(Boolean);

const without = (words: string[], start: number, length: number): string[] =>
  words.filter((_, index) => index < start || index >= start + length);

/** The words that are not a ship's name: a cell, and perhaps a direction. */
function readPlace(rules: Rules, words: string[], writing: Writing): Result<Omit<TypedPlacement, 'ship'>> {
  // `h` and `v` are columns too, so each word gets its turn at being the direction, and then none does.
  const readings = [
    ...words
      .map((word, index) => ({ direction: directionOf(word, writing), rest: without(words, index, 1) }))
      .filter(({ direction }) => direction),
    { direction: undefined, rest: words },
  ].map(({ direction, rest }) => ({ direction, cell: parseCell(rules, rest.join(' '), writing.columns) }));

  const reading =
    readings.find(({ cell }) => cell.ok) ??
    readings.find(({ cell }) => !cell.ok && cell.error.code === 'off-board');
  if (!reading) {
    const lookAlike = writing.columns === LATIN_COLUMNS && findLookAlike(words.join(' '));
    return fail({ code: 'unreadable-placement', ...(lookAlike || { ship: rules.ships[0].name }) });
  }
  const { cell, direction } = reading;
  return cell.ok ? ok({ at: cellName(rules, cell.value), direction }) : cell;
}

/** For a line with no ship's whole name: whatever stands beside a readable place is the start of one. */
function readShortName(rules: Rules, words: string[], writing: Writing): Result<TypedPlacement> | null {
  for (let length = 1; length <= Math.min(MOST_NAME_WORDS, words.length); length++) {
    for (let start = 0; start + length <= words.length; start++) {
      const place = readPlace(rules, without(words, start, length), writing);
      if (!place.ok) continue;
      const typed = words.slice(start, start + length).join(' ');
      const matches = rules.ships.filter(({ name }) => wordsOf(name).join(' ').startsWith(typed));
      if (matches.length === 1) return ok({ ship: rules.ships.indexOf(matches[0]), ...place.value });
      if (matches.length === 0) return fail({ code: 'unknown-ship', why: 'typed', text: typed });
      return fail({
        code: 'ambiguous-ship',
        why: 'typed',
        ship: matches[0].name,
        otherShip: matches[1].name,
        count: matches.length,
      });
    }
  }
  return null;
}

/** Reads `carrier h B3` with its parts in any order. Without a name, the selected ship is meant. */
export function parsePlacementLine(
  rules: Rules,
  line: string,
  selected: number | null,
  writing: Writing = { columns: LATIN_COLUMNS },
): Result<TypedPlacement> {
  const words = wordsOf(line);
  const namings = rules.ships
    .map(({ name }, ship) => ({ ship, name: wordsOf(name) }))
    .sort((a, b) => b.name.length - a.name.length)
    .flatMap(({ ship, name }) =>
      words.flatMap((_, start) =>
        name.length > 0 && name.every((word, offset) => words[start + offset] === word)
          ? [{ ship, rest: without(words, start, name.length) }]
          : [],
      ),
    );

  const readings = [...namings, { ship: selected, rest: words }].map(({ ship, rest }) => ({
    ship,
    place: readPlace(rules, rest, writing),
  }));
  const { ship, place } = readings.find((reading) => reading.place.ok) ?? readings[0];
  if (!place.ok) return (namings.length === 0 && readShortName(rules, words, writing)) || place;
  if (ship === null)
    return fail({ code: 'no-ship', why: 'typed', ship: rules.ships[0].name, text: line.trim() });
  return ok({ ship, ...place.value });
}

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
