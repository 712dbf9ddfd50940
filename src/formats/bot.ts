// The protocol between the command and a bot: a line of JSON each way. See docs/developers/bots.md.
import * as z from 'zod/mini';
import type { CellName } from '@/lib/coordinates';
import type { Fault } from '@/lib/problems/bots';
import type { Result } from '@/lib/result';
import type { Layout, Position, Rules } from '@/rules/battleship/types';
import { readShape } from './json';
import { writeShot } from './position';
import { placementSchema } from './record/schema';

export type BotMessage =
  | { type: 'opponent' }
  | { type: 'place'; rules: Rules }
  | { type: 'fire'; position: Position; count: number }
  | { type: 'over'; won: boolean; layout: Layout | null; incoming: CellName[] | null };

function writePosition({ rules, reports }: Position): object {
  const { width, height, touching, announce, ships } = rules;
  return { width, height, touching, announce, ships, shots: reports.map((shot) => writeShot(rules, shot)) };
}

/** Only ASCII, so that a bot reads a ship's name rightly whatever encoding its language assumes. */
export const makeBotLine = (message: BotMessage): string =>
  JSON.stringify(
    message.type === 'fire' ? { ...message, position: writePosition(message.position) } : message,
  ).replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`) + '\n';

// Only the shapes. The rules read a cell as a person might type it, and say what is wrong with it.
const fleetSchema = z.object({ layout: z.array(z.object({ ...placementSchema.shape, at: z.string() })) });
const volleySchema = z.object({ cells: z.array(z.string()) });

function parseAnswer<T>(schema: z.ZodMiniType<T>, asked: 'place' | 'fire', line: string): Result<T, Fault> {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    return { ok: false, error: { code: 'not-json', line } };
  }
  const read = readShape(schema, value);
  return read.ok ? read : { ok: false, error: { code: 'misshapen', line, asked, cause: read.error } };
}

export function parseBotFleet(line: string): Result<Layout, Fault> {
  const answer = parseAnswer(fleetSchema, 'place', line);
  return answer.ok ? { ok: true, value: answer.value.layout } : answer;
}

export function parseBotVolley(line: string): Result<CellName[], Fault> {
  const answer = parseAnswer(volleySchema, 'fire', line);
  return answer.ok ? { ok: true, value: answer.value.cells } : answer;
}
