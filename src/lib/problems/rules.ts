type Board = { width: number; height: number };

/** A letter of another alphabet, typed where the Latin one that looks the same was meant. */
export type LookAlike = { script: 'cyrillic' | 'greek'; letter: string; latin: string };

type CellProblem =
  | { code: 'unreadable-cell' }
  | { code: 'unreadable-cell'; why: 'otherLetters' }
  | ({ code: 'unreadable-cell'; why: 'lookAlike' } & LookAlike)
  | { code: 'off-board'; why: 'cell'; cell: string; lastCell: string };

type SetupProblem =
  | { code: 'bad-board'; why: 'sides'; most: number }
  | { code: 'bad-board' | 'board-too-large'; why: 'fieldSide'; side: 'width' | 'height'; most: number }
  | { code: 'bad-board'; why: 'oneCell' }
  | ({ code: 'board-too-large'; most: number } & Board)
  | { code: 'no-ships' | 'bad-options' }
  | { code: 'too-many-ships'; count: number; most: number }
  | { code: 'bad-ship-name' | 'bad-name'; why: 'length'; most: number }
  | { code: 'bad-ship-name'; why: 'repeated'; ship: string }
  | { code: 'bad-ship-size'; ship: string }
  | ({ code: 'ship-too-long'; ship: string; size: number } & Board)
  | { code: 'bad-name'; why: 'taken' }
  | ({ code: 'bad-mine-count'; most: number } & Board);

type LayoutProblem =
  | { code: 'off-board'; why: 'ship' | 'turnedShip'; ship: string }
  | { code: 'overlap' | 'touching'; ship: string; otherShip: string }
  | { code: 'wrong-ship-count'; wanted: number; given: number }
  | { code: 'unplaced-ship'; ship: string }
  | ({ code: 'fleet-does-not-fit' | 'no-layout-found'; why: 'emptyBoard' | 'aroundShips' } & Board)
  | { code: 'bad-layout'; why: 'mineCount'; wanted: number; given: number }
  | { code: 'bad-layout'; why: 'twoMines'; cell: string }
  | { code: 'no-board-found' };

type MoveProblem =
  | { code: 'not-deployed' | 'game-over' | 'out-of-turn' | 'fleet-unknown' | 'mines-unknown' }
  | { code: 'repeated-shot' | 'known-water'; cell: string }
  | { code: 'repeated-shot'; why: 'sameVolley'; cell: string }
  | { code: 'wrong-volley-size'; why: 'aimed' | 'recorded'; size: number; given: number }
  | { code: 'bad-report'; why: 'rules' | 'fleet' | 'minefield' }
  | { code: 'not-open' | 'nothing-to-open' | 'already-open' | 'flagged'; cell: string }
  | { code: 'wrong-flag-count'; cell: string; number: number; flags: number }
  | { code: 'same-mark'; cell: string; mark: 'flag' | 'question' | 'clear' }
  | { code: 'too-many-moves'; most: number };

type Outcome = 'miss' | 'hit' | 'sunk';

/** A shot of a position, by its number from 1. `told` ends in `Ship` where `ship` was named. */
export type ToldShot = { shot: number; cell: string; told: Outcome | `${Outcome}Ship`; ship?: string };

type PositionProblem =
  | { code: 'fleet-sunk'; why: 'noShot' | 'noMark' }
  | { code: 'impossible-mark'; cell: string; outcome: Outcome }
  | { code: 'mark-needed'; cell: string; laterCell: string; outcome: Outcome }
  | ({ code: 'fleet-does-not-fit'; why: 'position' } & Board)
  | ({ code: 'contradiction'; why: 'sameCell' | 'sameSinking'; earlier: number } & ToldShot)
  | ({ code: 'contradiction'; why: 'firstShot' | 'laterShot' } & ToldShot)
  | { code: 'contradiction'; why: 'numbers'; cell: string }
  | { code: 'contradiction'; why: 'mineCount'; mines: number };

/** The page has nothing to do for a press, or has to say what it did instead. */
type InputProblem =
  | { code: 'rewound'; kind: 'battleship' | 'minesweeper' }
  | { code: 'too-many-targets'; size: number }
  | { code: 'own-board' | 'no-ship-chosen' | 'no-cell-chosen' }
  | { code: 'first-cell-safe' | 'clock-set-back' | 'computer-unreachable' };

/** The rules or the engine refuse a set-up, a move or a position. */
export type RuleProblem =
  CellProblem | SetupProblem | LayoutProblem | MoveProblem | PositionProblem | InputProblem;
