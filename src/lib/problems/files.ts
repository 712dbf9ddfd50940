import type { Problem } from '@/lib/result';

export type ReplayPart = 'header' | 'mines' | 'settings' | 'board' | 'events' | 'checksum';

type Ending = 'won' | 'lost' | 'playing';

/** A position, a minefield or a replay cannot be read, or is read with a warning. */
export type FileProblem =
  // Text, and JSON as people write it
  | { code: 'not-text' }
  | { code: 'too-large'; why: 'jsonDocument'; line: number; megabytes: number }
  | { code: 'bad-json'; why: 'character'; character: string }
  | { code: 'bad-json'; why: 'keyCharacter' | 'earlyEnd' }
  | { code: 'skipped'; why: 'repeatedKey'; text: string; line: number }
  // A Battleship position
  | { code: 'too-large'; why: 'positions'; megabytes: number }
  | { code: 'not-a-position'; cause: Problem }
  | { code: 'no-position' }
  | { code: 'several-positions'; count: number }
  | { code: 'bad-json'; why: 'openList' }
  | { code: 'unknown-ship'; why: 'inPosition'; text: string }
  | { code: 'bad-weights'; why: 'count'; cells: number; given: number }
  | { code: 'bad-weights'; why: 'notPositive'; cell: string }
  | { code: 'bad-weights'; why: 'spread'; most: number }
  | { code: 'bad-wreck'; ship: string; size: number }
  | { code: 'bad-report'; why: 'cellsWithoutSinking' | 'sinkingWithoutShip' | 'missWithShip' }
  | { code: 'skipped'; why: 'keyOfPosition'; text: string; owner: 'position' | 'ship' | 'shot' }
  | { code: 'more-warnings'; why: 'uncounted' }
  // A minefield
  | { code: 'too-large'; why: 'minefield'; kilobytes: number }
  | { code: 'cut-off'; why: 'mbfHeader'; count: number }
  | { code: 'cut-off'; why: 'mbfMines'; mines: number; bytes: number; expected: number }
  | { code: 'extra-bytes'; mines: number; bytes: number; expected: number }
  | { code: 'bad-header' }
  | { code: 'cut-off'; why: 'mineRows'; count: number; height: number }
  | { code: 'extra-rows'; height: number }
  | { code: 'bad-row'; row: number; count: number; width: number }
  | { code: 'bad-cell'; cell: string }
  | { code: 'contradiction'; why: 'minesInFile'; count: number; mines: number }
  | { code: 'contradiction'; why: 'numberInFile'; cell: string; shown: number; count: number }
  // Another program's replay
  | { code: 'not-a-replay' }
  | { code: 'other-format'; extension: 'mvf' | 'mvr' | 'umf' | 'fsvf' | 'evfs' }
  | { code: 'newer-version'; why: 'evf' | 'rawvf'; version: number; latest: number }
  | { code: 'newer-version'; why: 'rmv'; version: number }
  | { code: 'too-large'; why: 'replayBytes'; megabytes: number }
  | { code: 'too-large'; why: 'replayInputs' | 'replayMoves'; most: number }
  | { code: 'empty-file'; why: 'noOpening' }
  | { code: 'cut-off'; why: 'replay'; part: ReplayPart }
  | { code: 'cut-off'; why: 'noBoardLine' }
  | { code: 'other-rules'; why: 'namedMode'; text: string }
  | { code: 'other-rules'; why: 'unknownMode'; number: number }
  | { code: 'other-rules'; why: 'lucky' | 'severalLives' | 'severalBoards' | 'minesLaidAgain' }
  | { code: 'damaged-replay'; why: 'mineOffBoard' | 'noCellSize' | 'noEvents' | 'noSummary' }
  | { code: 'damaged-replay'; why: 'unknownEvent' | 'unknownLevel'; number: number }
  | { code: 'damaged-replay'; why: 'noSignature'; signature: string }
  | { code: 'damaged-replay'; why: 'longHeader'; lines: number }
  | { code: 'damaged-replay'; why: 'notOnOrOff'; setting: string; text: string }
  | { code: 'damaged-replay'; why: 'notARow' | 'unevenRow'; line: number }
  | { code: 'damaged-replay'; why: 'wrongHeader'; measure: string; text: string; count: number }
  | { code: 'damaged-replay'; why: 'notAnEvent'; line: number; text: string }
  | { code: 'unfair-win' }
  | { code: 'other-ending'; claimed: Ending | 'notWon'; found: Ending };
