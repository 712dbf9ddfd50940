import * as z from 'zod';
import { MAX_SHIPS } from '../../rules/battleship/checkRules';
import { CLASSIC, PRESETS, type PresetName } from '../../rules/battleship/presets';
import { ANNOUNCE_RULES, type Rules } from '../../rules/battleship/types';
import { reportSchema, rulesSchema, seatSchema } from '../record/schema';
import { timeSchema } from './common';

const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

const customRulesSchema = z.strictObject({
  width: z.number().default(CLASSIC.width),
  height: z.number().default(CLASSIC.height),
  ships: z._default(rulesSchema.shape.ships, [...CLASSIC.ships]),
  touching: z.boolean().default(CLASSIC.touching),
  salvo: z.boolean().default(CLASSIC.salvo),
  shootAgain: z.boolean().default(CLASSIC.shootAgain),
  announce: z.enum(ANNOUNCE_RULES).default(CLASSIC.announce),
});

export const chosenRulesSchema = z
  .union(
    [z.enum(PRESET_NAMES), customRulesSchema],
    `Rules are ${PRESET_NAMES.join(', ')}, or an object with any of ${Object.keys(CLASSIC).join(', ')}`,
  )
  .default('classic')
  .describe('A preset, or the rules that differ from Classic.');

export const rulesChosen = (chosen: PresetName | Rules): Rules =>
  typeof chosen === 'string' ? PRESETS[chosen] : chosen;

export const afterSchema = z.int().min(0).describe('The `moveCount` that this move follows.');

export const cellsSchema = z
  .array(z.string().max(20))
  .max(MAX_SHIPS)
  .meta({ description: 'One cell, or a whole volley under salvo rules.', examples: [['B7']] });

export const shotSchema = z.object({
  seat: seatSchema,
  turn: z.number().describe('The number of its move, from 1.'),
  ...reportSchema.shape,
  time: timeSchema,
});
