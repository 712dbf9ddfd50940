import type { Problem } from '@/lib/result';
import type { LookAlike } from './rules';

/** JSON that is too large, or not of the shape that its schema gives. `path` is empty for the value as a whole. */
type JsonProblem =
  | { code: 'too-large'; why: 'jsonValues' | 'jsonKeys'; most: number }
  | { code: 'too-deep'; why: 'json'; most: number }
  | ({ code: 'bad-shape'; path: string; depth: number } & ShapeFault);

export type ShapeFault =
  | { why: 'type'; expected: string }
  | { why: 'tooBig' | 'tooSmall'; limit: number }
  | { why: 'value'; choices: string[] }
  | { why: 'other' };

/** What a record may not say, although each of its fields is well formed. */
export type RecordFault =
  | 'strayCodes'
  | 'noLevel'
  | 'computerSeat'
  | 'soloFleet'
  | 'placedAndDraft'
  | 'noFleet'
  | 'notSolo'
  | 'wonAndResigned'
  | 'hiddenFleetResigned'
  | 'noMines';

type SavedGameProblem =
  | { code: 'not-a-record' | 'damaged-library' }
  | { code: 'damaged-record'; why: 'shape'; cause: Problem }
  | { code: 'illegal-record'; why: RecordFault }
  | { code: 'illegal-record'; why: 'firstCellMine'; cell: string }
  | { code: 'not-json'; why: 'game' | 'library' }
  | { code: 'cut-off'; why: 'library' }
  | { code: 'too-large'; why: 'gameText' | 'wholeLibrary'; megabytes: number }
  | { code: 'too-large'; why: 'libraryGames'; most: number }
  | { code: 'newer-version'; why: 'game'; version: number }
  | { code: 'newer-version'; why: 'library' };

type AddressProblem =
  | { code: 'broken-link' | 'not-a-fleet' }
  | { code: 'too-long' | 'too-large' | 'incomplete' | 'newer-version'; why: 'link' }
  | { code: 'bad-address'; why: 'fieldLevel'; choices: string[] }
  | { code: 'bad-address'; why: 'option'; option: 'level' | 'rules'; text: string; choices: string[] }
  | { code: 'bad-address'; why: 'notDate'; text: string; today: string }
  | { code: 'bad-address'; why: 'futureDate'; date: string };

/** Ships' places, as typed on the page or listed in a file of fleets. */
type PlacementProblem =
  | { code: 'unreadable-placement'; ship: string }
  | ({ code: 'unreadable-placement'; why: 'lookAlike' } & LookAlike)
  | { code: 'unknown-ship'; why: 'typed'; text: string }
  | { code: 'ambiguous-ship'; why: 'typed'; ship: string; otherShip: string; count: number }
  | { code: 'no-ship'; why: 'typed'; ship: string; text: string }
  | { code: 'bad-placement'; why: 'fleetList'; text: string }
  | { code: 'no-fleets' };

/** A saved game, a link or an address cannot be read. */
export type RecordProblem = JsonProblem | SavedGameProblem | AddressProblem | PlacementProblem;
