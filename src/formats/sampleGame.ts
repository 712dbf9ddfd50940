import { pointName } from '@/lib/coordinates';
import { CLASSIC } from '@/rules/battleship/presets';
import type { Layout, Rules } from '@/rules/battleship/types';
import { newSoloRecord } from './record/record';
import type { BattleshipRecord } from './record/types';
import sample from './sample-layout.json';

// The sample ships with the app, so it needs none of the rule reader's checks, nor their weight before the
// first shot. A test holds the two readings equal.

export const SAMPLE_RULES: Rules = {
  ...CLASSIC,
  ships: sample.layout.map(({ ship, positions }) => ({ name: ship, size: positions.length })),
};

export const SAMPLE_LAYOUT: Layout = sample.layout.map(({ positions: [[column, row], next] }) => ({
  at: pointName(column, row),
  direction: next[1] === row ? 'h' : 'v',
}));

const SAMPLE_SHOTS =
  'E5 C7 G7 F4 F5 F6 F7 F3 H5 I3 I4 I5 I2 B4 D2 E2 D3 D1 I9 E10 F10 G10 H10 D10 C10 B1 B2 A1';

/** A finished game on that fleet, for trying the inspector. Its end sinks a ship whose first hit is near at hand to skip. */
export const sampleReplay = (): BattleshipRecord => ({
  ...newSoloRecord(SAMPLE_RULES, SAMPLE_LAYOUT),
  moves: SAMPLE_SHOTS.split(' ').map((cell) => ({ seat: 0, cells: [cell], time: 0 })),
});
