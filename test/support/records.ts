import { checkRecord } from '@/formats/record/checkRecord';
import { unwrap } from '@/lib/result';
import { movesOf } from '@/rules/battleship/history';
import { DEFAULT_TEAM_NAMES } from '@/rules/battleship/players';
import { fire, SAMPLE_CELLS, soloGame } from './games';

export const idOf = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;

/** The record of a game made with the helpers in `games.ts`. */
export const recordOf = (game, changes = {}) => ({
  format: 'hindsight',
  version: 1,
  kind: 'battleship',
  id: idOf(1),
  title: null,
  createdAt: 0,
  practice: false,
  hinted: false,
  mode: game.solo ? 'solo' : 'hotseat',
  rules: game.rules,
  seats: game.layouts.map((layout, seat) => ({ name: DEFAULT_TEAM_NAMES[seat], layout })),
  firstSeat: game.firstSeat,
  seed: 7,
  moves: movesOf(game),
  resigned: game.resigned,
  ...changes,
});

/** A solo game on the sample fleet after these shots. By default, a perfect win. */
export function soloRecord(cells = SAMPLE_CELLS, changes = {}) {
  const game = soloGame();
  for (const cell of cells) fire(game, cell);
  return recordOf(game, changes);
}

export const checked = (record) => unwrap(checkRecord(record));
