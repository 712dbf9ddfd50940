// Short finished games, an hour apart by their number, each with fleets of its own.
import { createRandom } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { computerPlayer } from '@/rules/battleship/players';
import { CLASSIC } from '@/rules/battleship/presets';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { layoutOf } from './games';
import { idOf } from './records';

export const HOUR = 3_600_000;

export const fleet = (number, seat, rules = CLASSIC) =>
  unwrap(randomLayout(rules, createRandom(2 * number + seat)));

/** The first seat fires at A1, any second at B2, and the first resigns. */
export function battle(number, { players = [{ name: 'Me' }, { name: 'Enemy' }], ...changes }) {
  const { mode, rules = CLASSIC } = changes;
  const createdAt = number * HOUR;
  const moves = ['A1', 'B2'].map((cell, seat) => ({ seat, cells: [cell], time: createdAt + 1000 }));
  return {
    ...{ format: 'hindsight', version: 1, kind: 'battleship', id: idOf(5000 + number), title: null },
    ...{ createdAt, practice: false, hinted: false, rules, firstSeat: 0, seed: 7, resigned: 0 },
    seats: players.map((player, seat) => ({
      ...player,
      layout: mode === 'solo' && seat === 0 ? null : fleet(number, seat, rules),
    })),
    moves: mode === 'solo' || rules.shootAgain ? moves.slice(0, 1) : moves,
    ...changes,
  };
}

export const versus = (number, level = 'admiral', changes = {}) =>
  battle(number, {
    mode: 'versus',
    players: [{ name: 'Me' }, computerPlayer(level)],
    ...(level === 'admiral' && { hidByHunts: true }),
    ...changes,
  });

export const hotseat = (number, ...names) =>
  battle(number, { mode: 'hotseat', players: names.map((name) => ({ name })) });

export function match(number, name, ownSeat = 0) {
  const players = [{ name: 'Me' }, { name }];
  return battle(number, { mode: 'online', ownSeat, players: ownSeat ? players.reverse() : players });
}

export const challenge = (number, name, changes = {}) =>
  battle(number, { mode: 'solo', challenge: { name, shots: null }, ...changes });

/** Of their 25 ships, 22 lie along an edge. */
export const EDGE_FLEETS = [
  'A1h A3v J2v C10h I10h',
  'J1v B1h A5v E10h D5h',
  'B10h J4v F1h A1v G7v',
  'A4v G10h J6v H1h B10h',
  'C1h J3v A8v F4v H10h',
].map(layoutOf);

/** Five games from `make(number)`, in which this seat hid those. */
export const hidingOnEdges = (make, seat) =>
  EDGE_FLEETS.map((layout, number) => {
    const game = make(number + 1);
    return { ...game, seats: game.seats.map((each, index) => (index === seat ? { ...each, layout } : each)) };
  });
