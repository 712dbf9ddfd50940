import { numberRepeats, rulesKey } from './fleetRules';
import type { Rules, Ship } from './types';

/** The presets' ships are named by these ids, which are put into the player's language when drawn. */
const SHIP_IDS = ['carrier', 'battleship', 'cruiser', 'submarine', 'destroyer', 'boat', 'ship'] as const;
type ShipId = (typeof SHIP_IDS)[number];

export const isShipId = (name: string): name is ShipId => SHIP_IDS.includes(name as ShipId);

export const CLASSIC: Rules = {
  width: 10,
  height: 10,
  ships: [
    { name: 'carrier', size: 5 },
    { name: 'battleship', size: 4 },
    { name: 'cruiser', size: 3 },
    { name: 'submarine', size: 3 },
    { name: 'destroyer', size: 2 },
  ],
  touching: true,
  salvo: false,
  shootAgain: false,
  announce: 'outline',
};

export const SALVO: Rules = { ...CLASSIC, salvo: true };

const BY_SIZE: ShipId[] = ['boat', 'destroyer', 'cruiser', 'battleship', 'carrier'];

/** Ships of up to five cells, each with the usual name for its size. */
export const fleetOfSizes = (sizes: number[]): Ship[] =>
  numberRepeats(sizes.map((size) => ({ name: BY_SIZE[size - 1], size })));

export const RUSSIAN: Rules = {
  ...CLASSIC,
  ships: fleetOfSizes([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]),
  touching: false,
  shootAgain: true,
};

export const PRESETS = { classic: CLASSIC, salvo: SALVO, russian: RUSSIAN };
export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

/** The preset that these rules are, down to the ids that name its ships. */
export const presetOf = (rules: Rules): PresetName | null =>
  PRESET_NAMES.find(
    (preset) =>
      rulesKey(PRESETS[preset]) === rulesKey(rules) &&
      PRESETS[preset].ships.every(({ name }, ship) => name === rules.ships[ship].name),
  ) ?? null;

/** Salvo rules out another shot after a hit, which is `paused` meanwhile. The Russian rules always get theirs back. */
export function withSalvo(rules: Rules, salvo: boolean, paused = false): Rules {
  if (salvo) return { ...rules, salvo, shootAgain: false };
  const resumed = { ...rules, salvo, shootAgain: true };
  return paused || presetOf(resumed) === 'russian' ? resumed : { ...rules, salvo };
}

/** Which rules these are, apart from salvo and another shot after a hit, which go with any of them. */
export const baseOf = (rules: Rules): 'classic' | 'russian' | 'custom' =>
  (['classic', 'russian'] as const).find(
    (base) => presetOf({ ...rules, salvo: false, shootAgain: PRESETS[base].shootAgain }) === base,
  ) ?? 'custom';

export const isCustom = (rules: Rules): boolean => baseOf(rules) === 'custom';

/** Every turn is the player's in solo, so another shot after a hit must not set a game apart from its preset. */
export function forSolo(rules: Rules): Rules {
  const base = baseOf(rules);
  return base === 'custom' || rules.salvo ? rules : PRESETS[base];
}
