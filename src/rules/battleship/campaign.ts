// The campaign's opponents. `npm run bench -- campaign` measures how hard each is.
import type { HabitName } from './habits';
import type { Opponent } from './players';
import { CLASSIC, fleetOfSizes } from './presets';
import type { Options, Rules } from './types';

type Colour = 'blue' | 'red' | 'yellow' | 'white' | 'black';
type Pattern =
  'square' | 'slant' | 'quarters' | 'disc' | 'saltire' | 'cross' | 'band' | 'half' | 'diamond' | 'chevrons';

/** A signal flag: its field, and a pattern in a second colour. */
export type Flag = readonly [field: Colour, pattern: Pattern, colour: Colour];

interface Stage extends Opponent {
  rules: Rules;
  flag: Flag;
  /** The wrong answers that are offered beside its habit. None may be true of its fleets as well. */
  decoys: readonly Answer[];
}

const sea = (side: number, sizes: number[], options?: Partial<Options>): Rules => ({
  ...CLASSIC,
  width: side,
  height: side,
  ships: fleetOfSizes(sizes),
  ...options,
});

/** From the easiest. Records hold the ids. */
export const CAMPAIGN = {
  deckhand: {
    hides: 'across',
    hunts: 'atRandom',
    looksFirst: 'top',
    dozes: 0.75,
    rules: sea(6, [4, 3, 2]),
    flag: ['blue', 'square', 'white'],
    decoys: ['edges', 'down', 'right', 'again'],
  },
  smuggler: {
    hides: 'edges',
    hunts: 'atRandom',
    looksFirst: 'middle',
    dozes: 0.75,
    rules: sea(7, [4, 3, 2]),
    flag: ['red', 'slant', 'yellow'],
    decoys: ['middle', 'again', 'late', 'together'],
  },
  convoy: {
    hides: 'together',
    hunts: 'byPattern',
    looksFirst: 'left',
    dozes: 0.08,
    rules: sea(8, [4, 3, 3, 2]),
    flag: ['white', 'quarters', 'red'],
    decoys: ['edges', 'across', 'right', 'apart'],
  },
  diver: {
    hides: 'bottom',
    hunts: 'byPattern',
    looksFirst: 'bottom',
    dozes: 0.18,
    rules: sea(8, [4, 3, 2, 2], { shootAgain: true }),
    flag: ['white', 'half', 'blue'],
    decoys: ['middle', 'top', 'left', 'again'],
  },
  gunner: {
    hides: 'down',
    hunts: 'byPattern',
    looksFirst: 'top',
    dozes: 0.05,
    rules: { ...CLASSIC, salvo: true },
    flag: ['white', 'diamond', 'red'],
    decoys: ['across', 'top', 'right', 'elsewhere'],
  },
  lookout: {
    hides: 'left',
    hunts: 'byPattern',
    looksFirst: 'edges',
    dozes: 0.06,
    rules: sea(9, [5, 4, 3, 2, 2], { announce: 'hits' }),
    flag: ['yellow', 'band', 'blue'],
    decoys: ['edges', 'across', 'right', 'late'],
  },
  salt: {
    hides: 'again',
    hunts: 'byPattern',
    looksFirst: 'right',
    dozes: 0.1,
    rules: sea(9, [5, 4, 3, 2]),
    flag: ['yellow', 'disc', 'black'],
    decoys: ['edges', 'left', 'elsewhere', 'late'],
  },
  pilot: {
    hides: 'middle',
    hunts: 'byPattern',
    looksFirst: 'middle',
    dozes: 0.07,
    rules: { ...CLASSIC, touching: false },
    flag: ['red', 'band', 'white'],
    decoys: ['down', 'left', 'again', 'late'],
  },
  hermit: {
    hides: 'apart',
    hunts: 'byPattern',
    looksFirst: 'edges',
    dozes: 0.05,
    rules: sea(9, [4, 3, 3, 2, 2, 2, 2]),
    flag: ['blue', 'saltire', 'white'],
    decoys: ['middle', 'bottom', 'again', 'together'],
  },
  fox: {
    hides: 'elsewhere',
    hunts: 'byOdds',
    looksFirst: 'again',
    dozes: 0.08,
    rules: CLASSIC,
    flag: ['red', 'cross', 'yellow'],
    decoys: ['edges', 'right', 'again', 'together'],
  },
  admiral: {
    hides: 'withCare',
    hunts: 'byOdds',
    rules: CLASSIC,
    flag: ['black', 'chevrons', 'yellow'],
    decoys: ['middle', 'across', 'again', 'together'],
  },
} as const satisfies Record<string, Stage>;

export type StageId = keyof typeof CAMPAIGN;
export const STAGE_IDS = Object.keys(CAMPAIGN) as StageId[];

/** The accuracy at which a game's shots are well chosen. */
export const WELL_CHOSEN = 0.85;

type Answer = Exclude<HabitName, 'outward' | 'favourite'>;

/** What a player must name. To hide with care is to hide where they look late. */
export function habitOf(id: StageId): Answer {
  const { hides } = CAMPAIGN[id];
  return hides === 'withCare' ? 'late' : hides;
}
