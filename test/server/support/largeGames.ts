import { cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { freshId } from '@/lib/random';
import stored from '../../fixtures/records/v1-minesweeper.json';
import { shipsOf } from '../../support/games';
import { soloRecord } from '../../support/records';

/** These would just cover the board but cannot tile it, so the search runs to its limit. */
export const CROWDED = { width: 14, height: 14, ships: shipsOf(...range(49).map(() => 4)) };

/** Minesweeper on 100×100, with flags put on and taken off. The rules allow 50,000 such moves. */
export function longRecord(moves) {
  const rules = { width: 100, height: 100, mines: 1 };
  return {
    ...stored,
    id: freshId(),
    rules,
    dealer: 'fixed',
    layout: ['A1'],
    moves: range(moves).map((move) => ({
      action: move % 2 ? 'clear' : 'flag',
      cell: cellName(rules, (move >> 1) % 10_000),
      time: stored.createdAt + move,
    })),
  };
}

const listOf = (count, item) => `[${`${item},`.repeat(count - 1)}${item}]`;

/** Uploads that cost little to send and could cost much to read, each with the id that it goes under. */
export function damagedUploads() {
  const record = soloRecord(['A1'], { id: freshId() });
  const [shooter, hider] = record.seats;
  const put = (change, json) => JSON.stringify({ ...record, ...change }).replace('"HERE"', json);
  const ships = { rules: { ...record.rules, ships: 'HERE' } };
  const layout = { seats: [shooter, { ...hider, layout: 'HERE' }] };
  return {
    id: record.id,
    bodies: {
      '1.5 million ships': put(ships, listOf(1_500_000, '{}')),
      '1.5 million placements': put(layout, listOf(1_500_000, '{}')),
      '340,000 ships': put(ships, listOf(340_000, '{}')),
      '20,000 empty moves': put({ moves: 'HERE' }, listOf(20_000, '{}')),
      '6,000 volleys of numbers': put({ moves: 'HERE' }, listOf(6000, `{"cells":${listOf(100, 0)}}`)),
      '3 million brackets': put(ships, '['.repeat(3e6) + ']'.repeat(3e6)),
      '500,000 keys': put({ rules: 'HERE' }, `{${range(500_000).map((key) => `"k${key}":0`)}}`),
    },
  };
}
