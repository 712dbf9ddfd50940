import { columnOf, rowOf } from '@/lib/coordinates';
import { shipCells } from '@/rules/battleship/placement';
import type { Layout, Options, Rules } from '@/rules/battleship/types';
import { DEFAULT_OPTIONS } from './values';

/** Files leave out the usual options, so that other programs can read a usual game. */
export const unusualOptions = (rules: Rules): Partial<Options> =>
  Object.fromEntries(
    (Object.keys(DEFAULT_OPTIONS) as (keyof Options)[])
      .filter((option) => rules[option] !== DEFAULT_OPTIONS[option])
      .map((option) => [option, rules[option]]),
  );

/** JSON on one line, with the characters that editors or terminals act on escaped as well. */
export const inlineJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const PLAIN_NAME = /^\p{L}[\p{L}\p{M}\d]*(?:[ -][\p{L}\p{M}\d]+)*$/u;

const OPTION_LABELS = {
  touching: 'Touching',
  salvo: 'Salvo',
  shootAgain: 'Shoot again',
  announce: 'Announce',
};

export function makeIni(rules: Rules): string {
  const ships = rules.ships.map(
    ({ name, size }) => `Boat: ${PLAIN_NAME.test(name) ? name : inlineJson(name)}, ${size}`,
  );
  const options = Object.entries(unusualOptions(rules)).map(
    ([option, value]) =>
      `${OPTION_LABELS[option as keyof Options]}: ${typeof value === 'string' ? value : value ? 'yes' : 'no'}`,
  );
  return [`Board: ${rules.width}x${rules.height}`, ...ships, ...options, ''].join('\n');
}

export const layoutEntries = (rules: Rules, layout: Layout): { ship: string; positions: number[][] }[] =>
  layout.map((placement, ship) => ({
    ship: rules.ships[ship].name,
    positions: shipCells(rules, ship, placement).map((cell) => [columnOf(rules, cell), rowOf(rules, cell)]),
  }));

const block = (open: string, lines: string[], close: string): string =>
  `${open}\n    ${lines.join(',\n    ')}\n  ${close}`;

export function makeFleetJson(rules: Rules, layout: Layout): string {
  const { width, height, ships } = rules;
  // An object would sort ships with names like "7" to the front.
  const shipTypes = ships.some(({ name }) => /^\d+$/.test(name))
    ? block('[', ships.map(inlineJson), ']')
    : block(
        '{',
        ships.map(({ name, size }) => `${inlineJson(name)}: ${inlineJson({ size, count: 1 })}`),
        '}',
      );
  const fields = [
    ...Object.entries({ width, height, ...unusualOptions(rules) }).map(
      ([key, value]) => `"${key}": ${inlineJson(value)}`,
    ),
    `"shipTypes": ${shipTypes}`,
    `"layout": ${block('[', layoutEntries(rules, layout).map(inlineJson), ']')}`,
  ];
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}
