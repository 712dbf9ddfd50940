// The fitted constants of the prices, with a column each for Classic, Salvo and Russian rules.
// `npm run fit` writes the numbers. terms.ts says what each row measures.
import { PRESETS, type PresetName } from '../../../rules/battleship/presets';
import type { Rules } from '../../../rules/battleship/types';

export type Weights<Term extends string> = Record<Term, readonly number[]>;

/** The misses that the Admiral still has ahead of it. */
export const MISS_WEIGHTS = {
  base: [0.917, 0.546, 0.84],
  hunt: [0.755, 0.69, 0.546],
  huntSpread: [0.246, 0.397, 0.682],
  lattice: [0.004, -0.012, 0.063],
  hiddenShips: [0.235, 0.289, 1.512],
  hiddenCells: [-0.291, -0.328, -1.344],
  hiddenDominoes: [-0.418, -0.214, -0.177],
  hiddenLog: [0.114, 0.231, -0.168],
  damagedShips: [-0.239, -0.089, -0.054],
  damagedLog: [-0.085, -0.056, -0.023],
  followUpRisk: [0.285, 0.705, 0.194],
};

/** Their variance. */
export const VARIANCE_WEIGHTS = {
  huntVariance: [0.684, 0.606, 0.124],
  misses: [0.379, 0.564, 0.777],
};

/** A shot's cost. */
export const COST_WEIGHTS = {
  short: [0.794, 0.907, 0.863],
  shortSquared: [-0.304, -0.415, -0.361],
  shortMany: [-0.61, -0.419, -0.501],
  shortLong: [-0.968, -0.706, -0.83],
  chance: [-0.095, -0.22, 0.005],
  chanceCubed: [0.544, 0.52, 0.485],
  chanceMany: [0.37, 0.259, 0.503],
  overlap: [0, 0.5, 0],
  local: [-0.182, -0.399, -0.182],
  localLong: [1.183, 1.362, 1.184],
  localSaving: [0.257, 0.465, 0.257],
  saving: [0.222, -0.065, 0.215],
  offPattern: [0.181, 0.068, 0.205],
  offPatternMany: [-0.27, 0.005, -0.19],
  beside: [0.254, 0.429, 0.152],
  besideSquared: [0.954, 0.815, 0.896],
  besideChance: [-0.418, -0.832, -0.434],
  besideMany: [-0.303, -0.15, -0.377],
  away: [-0.024, -0.075, -0.024],
  awayShort: [0.181, 0.376, 0.181],
  awayMany: [-0.174, -0.172, -0.174],
  awayInReach: [0.413, 0.08, 0.413],
  awayInReachMany: [0, 0, 0],
};

/** In shots: each level's mean cost a game, the Admiral's mean score, and how far that varies by fleet. */
export const MEANS = {
  cadetCost: [18.114, 16.861, 4.122],
  captainCost: [4.95, 6.685, 2.989],
  admiralShots: [44.169, 45.8, 55.244],
  fleetSpread: [5.496, 6.48, 0],
};

export type MissTerm = keyof typeof MISS_WEIGHTS;
export type CostTerm = keyof typeof COST_WEIGHTS;

const COLUMNS: readonly PresetName[] = ['classic', 'salvo', 'russian'];

/** All that matters to one shooter. Naming a sunk ship tells nearly as much as outlining it. */
const essenceOf = ({ width, height, ships, touching, salvo, announce }: Rules): string =>
  [width, height, ships.map(({ size }) => size).sort(), touching, salvo, announce === 'hits'].join();

/** The column for these rules. Where none was fitted to them, Classic or Salvo gives a rough price. */
export function fitFor(rules: Rules): { column: number; rough: boolean } {
  const column = COLUMNS.findIndex((preset) => essenceOf(PRESETS[preset]) === essenceOf(rules));
  if (column >= 0) return { column, rough: false };
  return { column: COLUMNS.indexOf(rules.salvo ? 'salvo' : 'classic'), rough: true };
}
