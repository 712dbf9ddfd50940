/** A rule file cannot be read, or a part of it was skipped or assumed. */
export type RuleFileProblem =
  // The file as a whole
  | { code: 'empty-file'; why: 'noBytes' }
  | { code: 'too-large'; why: 'ruleFile'; megabytes: number }
  | { code: 'line-too-long'; line: number; most: number }
  | { code: 'too-many-lines'; most: number }
  | { code: 'no-value'; line: number; text: string }
  | { code: 'not-a-rule-file' }
  // The board, the options and the ships
  | { code: 'bad-board'; why: 'unreadableSize'; text: string }
  | { code: 'bad-option'; why: 'notAChoice'; option: string; choices: string[]; text: string }
  | { code: 'bad-option'; why: 'notYesOrNo'; option: string; text: string }
  | { code: 'bad-ship-size'; why: 'notGiven'; name: string }
  | { code: 'bad-ship-size'; why: 'unreadable'; name: string; text: string }
  | { code: 'bad-ship-count'; name: string; text: string }
  | { code: 'too-many-ships'; why: 'listed'; most: number }
  | { code: 'no-ships'; why: 'ini' | 'json' }
  | { code: 'no-ships'; why: 'twoFleets'; text: string; otherText: string }
  // Where the ships lie
  | { code: 'bad-layout'; why: 'notAList' }
  | { code: 'bad-layout'; why: 'unnamedEntry'; entry: number }
  | { code: 'too-many-ships'; why: 'placed'; most: number }
  | { code: 'unknown-ship'; why: 'inLayout'; text: string }
  | { code: 'wrong-ship-count'; why: 'ofType'; name: string; count: number; placed: number }
  | { code: 'bad-positions'; name: string }
  | { code: 'wrong-ship-size'; name: string; size: number; count: number }
  | {
      code: 'off-board';
      why: 'inLayout';
      name: string;
      column: number;
      row: number;
      width: number;
      height: number;
    }
  | { code: 'not-straight'; name: string }
  // Warnings: the file is read all the same
  | { code: 'skipped'; why: 'line' | 'afterSize' | 'key' | 'outerKey'; text: string }
  | { code: 'skipped'; why: 'keyOfShip'; text: string; name: string }
  | { code: 'replaced'; why: 'size'; text: string; line: number }
  | { code: 'replaced'; why: 'setting'; text: string }
  | {
      code: 'assumed';
      why: 'lineIsBoard' | 'lineIsShip' | 'numberIsSize' | 'keyIsShip' | 'rulesInside';
      text: string;
    }
  | { code: 'assumed'; why: 'numberIsCount'; written: string; name: string }
  | { code: 'assumed'; why: 'squareBoard'; side: number }
  | { code: 'assumed'; why: 'encoding'; encoding: string }
  | { code: 'more-warnings'; why: 'counted'; count: number };
