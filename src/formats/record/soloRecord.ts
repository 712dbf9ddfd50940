import { DEFAULT_TEAM_NAMES } from '../../rules/battleship/players';
import type { Layout, Rules } from '../../rules/battleship/types';
import { RECORD_FORMAT, RECORD_VERSION, type BattleshipRecord } from './types';

type Details = Pick<BattleshipRecord, 'daily' | 'challenge'>;

/** A hidden fleet, such as a daily puzzle's, before anyone takes it up and so gives it an id and a time. */
export const newSoloRecord = (rules: Rules, layout: Layout, details: Details = {}): BattleshipRecord => ({
  format: RECORD_FORMAT,
  version: RECORD_VERSION,
  kind: 'battleship',
  id: '',
  createdAt: 0,
  title: null,
  practice: false,
  hinted: false,
  mode: 'solo',
  rules,
  seats: [
    { name: DEFAULT_TEAM_NAMES[0], layout: null },
    { name: DEFAULT_TEAM_NAMES[1], layout },
  ],
  firstSeat: 0,
  seed: 0,
  moves: [],
  resigned: null,
  ...details,
});
