// Which preset's fitted constants hold for some rules.
import { PRESET_NAMES, PRESETS, type PresetName } from '@/rules/battleship/presets';
import type { Rules } from '@/rules/battleship/types';

/** All that matters to one shooter. Naming a sunk ship tells nearly as much as outlining it. */
const essenceOf = ({ width, height, ships, touching, salvo, announce }: Rules): string =>
  [width, height, ships.map(({ size }) => size).sort(), touching, salvo, announce === 'hits'].join();

const PRESET_BY_ESSENCE = new Map(PRESET_NAMES.map((preset) => [essenceOf(PRESETS[preset]), preset]));

/** The preset that these rules play like, for one shooter. */
export const presetLike = (rules: Rules): PresetName | undefined => PRESET_BY_ESSENCE.get(essenceOf(rules));
