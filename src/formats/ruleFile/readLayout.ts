// Where the ships of a JSON rule file lie.
import { isObject } from '@/formats/json';
import { faultAt, pickFields, textOf, type JsonPath, type Reading } from '@/formats/relaxedJson';
import { isOnBoard, MAX_SIDE, pointName, pointNamed } from '@/lib/coordinates';
import { fail, ok, type Problem, type Result } from '@/lib/result';
import { MAX_SHIPS } from '@/rules/battleship/fleetRules';
import { checkPlacement } from '@/rules/battleship/placement';
import type { Layout, Placement, Rules } from '@/rules/battleship/types';
import type { ShipType } from './values';

export interface ShipTypeAt extends ShipType {
  path: JsonPath;
}

export const skippedIn = (name: string, fields: object): Problem[] =>
  Object.keys(fields).map((text) => ({ code: 'skipped', why: 'keyOfShip', text, name }));

type Point = [column: number, row: number];

function pointOf(position: unknown): Point | null {
  if (typeof position === 'string' && /^[A-Z]{1,2}\d+$/i.test(position))
    return pointNamed(position.toUpperCase());
  const pair = isObject(position) ? [position.x, position.y] : position;
  const isPoint =
    Array.isArray(pair) && pair.length === 2 && pair.every((part) => /^-?\d+$/.test(textOf(part)));
  return isPoint ? [Number(pair[0]), Number(pair[1])] : null;
}

function readPositions(rules: Rules, ship: number, positions: unknown): Result<Placement> {
  const { width, height } = rules;
  const { name, size } = rules.ships[ship];
  const points = Array.isArray(positions) ? positions.map(pointOf) : [null];
  if (!points.every((point) => point !== null)) {
    return fail({ code: 'bad-positions', name });
  }
  if (points.length !== size) {
    return fail({ code: 'wrong-ship-size', name, size, count: points.length });
  }
  const outside = points.find((point) => !isOnBoard(rules, ...point));
  if (outside)
    return fail({
      code: 'off-board',
      why: 'inLayout',
      name,
      column: outside[0],
      row: outside[1],
      width,
      height,
    });

  points.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const [column, row] = points[0];
  const at = pointName(column, row);
  if (points.every(([x, y], step) => x === column + step && y === row)) return ok({ at, direction: 'h' });
  if (points.every(([x, y], step) => x === column && y === row + step)) return ok({ at, direction: 'v' });
  return fail({ code: 'not-straight', name });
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
  warnings: Problem[],
): Reading<Layout> {
  if (!Array.isArray(entries) || !entries.every(isObject)) {
    return faultAt(['layout'], fail({ code: 'bad-layout', why: 'notAList' }));
  }
  if (entries.length > MAX_SHIPS)
    return faultAt(['layout'], fail({ code: 'too-many-ships', why: 'placed', most: MAX_SHIPS }));
  const positions: unknown[] = [];
  const entriesOfType: number[][] = types.map(() => []);
  for (const [index, entry] of entries.entries()) {
    const { values, others } = pickFields(entry, [['ship', 'name', 'type'], ['positions']]);
    const name = textOf(values[0]);
    if (name === '')
      return faultAt(['layout', index], fail({ code: 'bad-layout', why: 'unnamedEntry', entry: index + 1 }));
    positions.push(values[1]);
    warnings.push(...skippedIn(name, others));
    for (const { x, y, ...rest } of [values[1]].flat().slice(0, MAX_SIDE).filter(isObject))
      warnings.push(...skippedIn(name, rest));
    const type = typeNamed(types, name);
    if (type < 0)
      return faultAt(['layout', index], fail({ code: 'unknown-ship', why: 'inLayout', text: name }));
    entriesOfType[type].push(index);
  }
  for (const [type, { name, count, path }] of types.entries()) {
    const placed = entriesOfType[type].length;
    if (placed === count) continue;
    return faultAt(path, fail({ code: 'wrong-ship-count', why: 'ofType', name, count, placed }));
  }

  const layout: Placement[] = [];
  for (const [ship, index] of entriesOfType.flat().entries()) {
    const placement = readPositions(rules, ship, positions[index]);
    const legal = placement.ok ? checkPlacement(rules, layout, ship, placement.value) : placement;
    if (!legal.ok) return faultAt(['layout', index], legal);
    layout.push(legal.value);
  }
  return ok(layout);
}
