import type { Setup } from '../../rules/battleship/history';
import type { BattleshipRecord } from './types';

export const setupOf = ({ rules, mode, firstSeat, seats }: BattleshipRecord): Setup => ({
  rules,
  solo: mode === 'solo',
  firstSeat,
  layouts: [seats[0].layout, seats[1].layout],
  deployed: seats.every((seat) => !seat.draft),
});
