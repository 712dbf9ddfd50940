import * as z from 'zod/mini';
import { cellName, MAX_SIDE, parseCell, type Cell } from '../../lib/coordinates';
import { fail, failAt, ok, type Result } from '../../lib/result';
import { counted } from '../../lib/words';
import { checkRules } from '../../rules/battleship/checkRules';
import { checkPlacement, shipCells } from '../../rules/battleship/placement';
import { CLASSIC } from '../../rules/battleship/presets';
import {
  ANNOUNCE_RULES,
  OUTCOMES,
  type Announce,
  type Placement,
  type Position,
  type Report,
  type Rules,
} from '../../rules/battleship/types';
import { readShape } from '../json';
import { fleetOf, listOf, textSchema } from '../record/schema';

const inAnyCase = textSchema.check(z.trim(), z.toLowerCase());

const shotSchema = z.object({
  at: textSchema,
  result: z.pipe(inAnyCase, z.enum(OUTCOMES)),
  ship: z.nullish(textSchema),
  cells: z.nullish(listOf(textSchema, MAX_SIDE)),
});

const positionSchema = z.object({
  width: z.number(),
  height: z.number(),
  touching: z.nullish(z.boolean()),
  announce: z.nullish(z.pipe(inAnyCase, z.enum(ANNOUNCE_RULES))),
  ships: fleetOf(z.object({ name: textSchema, size: z.number() })),
  shots: listOf(shotSchema, MAX_SIDE ** 2),
});

export type WrittenShot = z.infer<typeof shotSchema>;

function announceShownBy(shots: readonly WrittenShot[]): Announce {
  if (shots.some(({ result, ship }) => result === 'hit' && ship)) return 'hits';
  return shots.some(({ result, cells }) => result === 'sunk' && !cells) ? 'name' : 'outline';
}

function findShip({ ships }: Rules, name: string): Result<number> {
  const plain = (text: string): string => text.normalize().trim().toLowerCase();
  const exact = ships.findIndex((ship) => ship.name === name);
  const ship = exact >= 0 ? exact : ships.findIndex((other) => plain(other.name) === plain(name));
  return ship >= 0 ? ok(ship) : fail('unknown-ship', `The fleet has no ship called "${name.slice(0, 60)}".`);
}

function readWreck(rules: Rules, ship: number, names: readonly string[]): Result<Placement> {
  const cells: Cell[] = [];
  for (const name of names) {
    const cell = parseCell(rules, name);
    if (!cell.ok) return cell;
    cells.push(cell.value);
  }
  cells.sort((a, b) => a - b);
  const direction = cells[1] - cells[0] === rules.width ? 'v' : 'h';
  const wreck: Placement = { at: cellName(rules, cells[0] ?? 0), direction };
  if (shipCells(rules, ship, wreck).join() === cells.join() && checkPlacement(rules, [], ship, wreck).ok) {
    return ok(wreck);
  }
  const { name, size } = rules.ships[ship];
  return fail('bad-wreck', `The ${name} is ${counted(size, 'cell')} in a line, and its "cells" are not.`);
}

function readReport(rules: Rules, { at, result: outcome, ship: name, cells }: WrittenShot): Result<Report> {
  const target = parseCell(rules, at);
  if (!target.ok) return target;
  const cell = cellName(rules, target.value);
  if (outcome !== 'sunk' && cells?.length) return fail('bad-report', 'Only a sinking gives "cells".');
  if (!name) {
    return outcome === 'sunk' ? fail('bad-report', 'A sinking must name its "ship".') : ok({ cell, outcome });
  }
  if (outcome === 'miss') return fail('bad-report', 'A miss cannot name a "ship".');
  const ship = findShip(rules, name);
  if (!ship.ok) return ship;
  if (outcome === 'hit' || !cells) return ok({ cell, outcome, ship: ship.value });
  const wreck = readWreck(rules, ship.value, cells);
  return wreck.ok ? ok({ cell, outcome, ship: ship.value, wreck: wreck.value }) : wreck;
}

/** Checks each shot by itself. Whether the shots agree with each other is for the engine to find. */
export function readPosition(value: unknown): Result<Position> {
  // A collection may wrap each position with notes of its own.
  const parsed = readShape(positionSchema, Object(value).position ?? value);
  if (!parsed.ok) {
    return fail('not-a-position', `This is not a position: ${parsed.fault}.`);
  }
  const { width, height, touching, announce, ships, shots } = parsed.value;
  const rules = checkRules({
    ...CLASSIC,
    width,
    height,
    ships,
    touching: touching ?? CLASSIC.touching,
    announce: announce ?? announceShownBy(shots),
  });
  if (!rules.ok) return rules;

  const reports: Report[] = [];
  for (const shot of shots) {
    const report = readReport(rules.value, shot);
    if (!report.ok) return failAt(`Shot ${reports.length + 1}`, report);
    reports.push(report.value);
  }
  return ok({ rules: rules.value, reports });
}
