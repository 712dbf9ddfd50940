// The fitted constants of the prices, with a column each for Classic, Salvo and Russian rules.
// `npm run fit` writes the numbers. terms.ts says what each row measures.
import { PRESETS, type PresetName } from '../../../rules/battleship/presets';
import type { Rules } from '../../../rules/battleship/types';

export type Weights<Term extends string> = Record<Term, readonly number[]>;

/** The misses that the Admiral still has ahead of it. */
export const MISS_WEIGHTS = {
  base: [0.916, 0.596, 0.839],
  hunt: [0.755, 0.639, 0.547],
  huntSpread: [0.245, 0.406, 0.682],
  lattice: [0.004, -0.008, 0.063],
  hiddenShips: [0.236, 0.228, 1.513],
  hiddenCells: [-0.291, -0.325, -1.344],
  hiddenDominoes: [-0.418, -0.106, -0.177],
  hiddenLog: [0.114, 0.299, -0.169],
  damagedShips: [-0.239, -0.096, -0.054],
  damagedLog: [-0.085, -0.025, -0.023],
  followUpRisk: [0.285, 0.572, 0.194],
};

/** Their variance. */
export const VARIANCE_WEIGHTS = {
  huntVariance: [0.684, 0.605, 0.124],
  misses: [0.379, 0.573, 0.777],
};

/** A shot's cost. */
export const COST_WEIGHTS = {
  short: [0.781, 0.312, 0.85],
  shortSquared: [-0.312, 0.098, -0.369],
  shortMany: [-0.581, -1.024, -0.472],
  shortLong: [-0.964, -0.193, -0.826],
  chance: [-0.081, 0.132, 0.02],
  chanceCubed: [0.548, 0.43, 0.49],
  chanceMany: [0.338, 0.148, 0.472],
  overlap: [0, 0.661, 0.5],
  local: [-0.181, -0.605, -0.182],
  localLong: [1.181, 1.395, 1.182],
  localSaving: [0.259, 0.793, 0.259],
  saving: [0.222, -0.094, 0.214],
  offPattern: [0.183, 0.27, 0.206],
  offPatternMany: [-0.273, -0.341, -0.193],
  beside: [0.267, 0.663, 0.164],
  besideSquared: [0.931, 0.825, 0.872],
  besideChance: [-0.413, -1.249, -0.429],
  besideMany: [-0.299, -0.188, -0.374],
  away: [-0.042, -0.051, -0.042],
  awayShort: [0.175, 0.671, 0.175],
  awayMany: [-0.122, -0.578, -0.122],
  awayInReach: [0.562, 0.494, 0.562],
  awayInReachMany: [-0.33, -0.519, -0.33],
};

/** In shots: each level's mean cost a game, the Admiral's mean score, and how far that varies by fleet. */
export const MEANS = {
  cadetCost: [18.12, 16.895, 4.124],
  captainCost: [4.953, 6.707, 2.99],
  admiralShots: [44.168, 45.822, 55.243],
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
