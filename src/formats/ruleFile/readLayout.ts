import { isObject } from '@/formats/json';
import type { JsonPath } from '@/formats/relaxedJson';
import { isOnBoard, MAX_SIDE, pointName, pointNamed } from '@/lib/coordinates';
import { ok, type ProblemCode } from '@/lib/result';
import { counted, isolated, quoted } from '@/lib/words';
import { MAX_SHIPS } from '@/rules/battleship/fleetRules';
import { checkPlacement } from '@/rules/battleship/placement';
import type { Layout, Placement, Rules } from '@/rules/battleship/types';
import { fault, faultAt, pickFields, skippedIn, textOf, type Reading, type ShipTypeAt } from './jsonFields';
import type { ShipType } from './values';

type Point = [column: number, row: number];

function pointOf(position: unknown): Point | null {
  if (typeof position === 'string' && /^[A-Z]{1,2}\d+$/i.test(position))
    return pointNamed(position.toUpperCase());
  const pair = isObject(position) ? [position.x, position.y] : position;
  const isPoint =
    Array.isArray(pair) && pair.length === 2 && pair.every((part) => /^-?\d+$/.test(textOf(part)));
  return isPoint ? [Number(pair[0]), Number(pair[1])] : null;
}

function readPositions(rules: Rules, ship: number, positions: unknown, path: JsonPath): Reading<Placement> {
  const { name, size } = rules.ships[ship];
  const refuse = (code: ProblemCode, cause: string): Reading<Placement> =>
    fault(path, code, `${isolated(name)}: ${cause}.`);
  const points = Array.isArray(positions) ? positions.map(pointOf) : [null];
  if (!points.every((point) => point !== null)) {
    return refuse('bad-positions', 'its positions are not a list of [column, row] pairs');
  }
  if (points.length !== size) {
    return refuse(
      'wrong-ship-size',
      `size is ${size}, but the layout gives ${counted(points.length, 'position')}`,
    );
  }
  const outside = points.find((point) => !isOnBoard(rules, ...point));
  if (outside)
    return refuse('off-board', `[${outside.join(', ')}] is off the ${rules.width}x${rules.height} board`);

  points.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const [column, row] = points[0];
  const at = pointName(column, row);
  if (points.every(([x, y], step) => x === column + step && y === row)) return ok({ at, direction: 'h' });
  if (points.every(([x, y], step) => x === column && y === row + step)) return ok({ at, direction: 'v' });
  return refuse('not-straight', 'its positions are not one straight, unbroken line');
}

function typeNamed(types: readonly ShipType[], name: string): number {
  const plain = (text: string): string => text.normalize('NFKC').trim().toLowerCase();
  const exact = types.findIndex((type) => type.name === name);
  return exact >= 0 ? exact : types.findIndex((type) => plain(type.name) === plain(name));
}

/** Reads `[{ ship, positions }]` for the fleet that `types` expands to. */
export function readLayout(
  rules: Rules,
  types: readonly ShipTypeAt[],
  entries: unknown,
  warnings: string[],
): Reading<Layout> {
  if (!Array.isArray(entries) || !entries.every(isObject)) {
    return fault(['layout'], 'bad-layout', 'The layout is not a list of { "ship", "positions" }.');
  }
  if (entries.length > MAX_SHIPS)
    return fault(['layout'], 'too-many-ships', `The layout has more than ${MAX_SHIPS} ships.`);
  const positions: unknown[] = [];
  const entriesOfType: number[][] = types.map(() => []);
  for (const [index, entry] of entries.entries()) {
    const { values, others } = pickFields(entry, [['ship', 'name', 'type'], ['positions']]);
    const name = textOf(values[0]);
    if (name === '')
      return fault(['layout', index], 'bad-layout', `Entry ${index + 1} of the layout names no "ship".`);
    positions.push(values[1]);
    warnings.push(...skippedIn(name, others));
    for (const { x, y, ...rest } of [values[1]].flat().slice(0, MAX_SIDE).filter(isObject))
      warnings.push(...skippedIn(name, rest));
    const type = typeNamed(types, name);
    if (type < 0)
      return fault(['layout', index], 'unknown-ship', `${quoted(name)} is not among the shipTypes.`);
    entriesOfType[type].push(index);
  }
  for (const [type, { name, count, path }] of types.entries()) {
    const placed = entriesOfType[type].length;
    if (placed === count) continue;
    return fault(
      path,
      'wrong-ship-count',
      `${isolated(name)}: count is ${count}, the layout places ${placed}.`,
    );
  }

  const layout: Placement[] = [];
  for (const [ship, index] of entriesOfType.flat().entries()) {
    const placement = readPositions(rules, ship, positions[index], ['layout', index]);
    if (!placement.ok) return placement;
    const legal = checkPlacement(rules, layout, ship, placement.value);
    if (!legal.ok) return faultAt(['layout', index], legal);
    layout.push(legal.value);
  }
  return ok(layout);
}
