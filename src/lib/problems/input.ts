/** The store cannot do what an address, a file or a move asks of it. */
export type InputProblem =
  | { code: 'engine-failed' }
  | { code: 'not-a-replay'; why: 'unfinished' }
  | { code: 'other-format'; why: 'notMinesweeper' }
  | { code: 'seat-taken'; why: 'closed' }
  | { code: 'stale-move'; why: 'movedOn' };
