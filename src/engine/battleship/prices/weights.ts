// The fitted constants of the prices, with a column each for Classic, Salvo and Russian rules.
// `npm run fit` writes the numbers. terms.ts says what each row measures.
import { rulesKey } from '@/rules/battleship/fleetRules';
import { PRESET_NAMES, PRESETS, type PresetName } from '@/rules/battleship/presets';
import type { Rules } from '@/rules/battleship/types';

export type Weights<Term extends string> = Record<Term, readonly number[]>;

/** The misses that the Admiral still has ahead of it. */
export const MISS_WEIGHTS = {
  base: [0.938, 0.596, 0.839],
  hunt: [0.746, 0.639, 0.547],
  huntSpread: [0.253, 0.406, 0.682],
  lattice: [0.004, -0.008, 0.063],
  hiddenShips: [0.322, 0.228, 1.513],
  hiddenCells: [-0.308, -0.325, -1.344],
  hiddenDominoes: [-0.458, -0.106, -0.177],
  hiddenLog: [0.114, 0.299, -0.169],
  damagedShips: [-0.264, -0.096, -0.054],
  damagedLog: [-0.063, -0.025, -0.023],
  followUpRisk: [0.282, 0.572, 0.194],
};

/** Their variance. */
export const VARIANCE_WEIGHTS = {
  huntVariance: [0.593, 0.605, 0.124],
  misses: [0.503, 0.573, 0.777],
};

/** A shot's cost. */
export const COST_WEIGHTS = {
  short: [0.807, 0.312, 0.85],
  shortSquared: [-0.372, 0.098, -0.369],
  shortMany: [-0.539, -1.024, -0.472],
  shortLong: [-0.869, -0.193, -0.826],
  chance: [-0.081, 0.132, 0.02],
  chanceCubed: [0.57, 0.43, 0.49],
  chanceMany: [0.272, 0.148, 0.472],
  overlap: [0, 0.661, 0.5],
  local: [-0.16, -0.605, -0.182],
  localLong: [1.111, 1.395, 1.182],
  localSaving: [0.261, 0.793, 0.259],
  saving: [0.2, -0.094, 0.214],
  offPattern: [0.182, 0.27, 0.206],
  offPatternMany: [-0.283, -0.341, -0.193],
  beside: [0.236, 0.663, 0.164],
  besideSquared: [0.972, 0.825, 0.872],
  besideChance: [-0.41, -1.249, -0.429],
  besideMany: [-0.295, -0.188, -0.374],
  away: [0.104, -0.051, -0.042],
  awayShort: [0.03, 0.671, 0.175],
  awayMany: [-0.231, -0.578, -0.122],
  awayInReach: [0.519, 0.494, 0.562],
  awayInReachMany: [-0.13, -0.519, -0.33],
};

/** In shots: each level's mean cost a game, the Admiral's mean score, and how far that varies by fleet. */
export const MEANS = {
  cadetCost: [18.248, 16.895, 4.124],
  captainCost: [5.055, 6.707, 2.99],
  admiralShots: [44.042, 45.822, 55.243],
  fleetSpread: [4.255, 6.48, 0],
};

export type MissTerm = keyof typeof MISS_WEIGHTS;
export type CostTerm = keyof typeof COST_WEIGHTS;

const COLUMNS: readonly PresetName[] = ['classic', 'salvo', 'russian'];

/** The column for these rules. Where none was fitted to them, Classic or Salvo gives a rough price. */
export function fitFor(rules: Rules): { column: number; rough: boolean } {
  const preset = presetLike(rules);
  return { column: COLUMNS.indexOf(preset ?? (rules.salvo ? 'salvo' : 'classic')), rough: !preset };
}

/** The rules, less what makes no odds to one shooter. Naming a sunk ship tells nearly as much as outlining it. */
const shootersKey = (rules: Rules): string =>
  rulesKey({
    ...rules,
    ships: [...rules.ships].sort((a, b) => a.size - b.size),
    shootAgain: false,
    announce: rules.announce === 'name' ? 'outline' : rules.announce,
  });

const PRESET_BY_KEY = new Map(PRESET_NAMES.map((preset) => [shootersKey(PRESETS[preset]), preset]));

/** The preset that these rules play like, for one shooter. */
export const presetLike = (rules: Rules): PresetName | undefined => PRESET_BY_KEY.get(shootersKey(rules));
