import { pointName } from '@/lib/coordinates';
import { CLASSIC } from '@/rules/battleship/presets';
import type { Layout, Rules } from '@/rules/battleship/types';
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
