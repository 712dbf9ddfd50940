/** Why the page cannot do what an address, a file or a move asks of it. */
export const inputProblems = {
  /** Shown in place of a hint, the odds or a review. The engine is the part of the app that works them out. */
  'problem.engine-failed': 'Part of the game did not load. Check the connection, and try again.',
  /** Shown for a replay's link whose game is still being played. */
  'problem.not-a-replay.unfinished': 'This link does not hold a finished game.',
  /** Shown for a file opened on a Minesweeper screen. The brackets list the endings of file names. */
  'problem.other-format.notMinesweeper':
    'This is not a replay (.avf, .rmv, .evf, .rawvf), nor a board (.mbf, .abf, .mine).',
  /** Shown to someone who opens an invitation to a match too late. */
  'problem.seat-taken.closed': 'This invitation has been used or called off. Ask your friend for another.',
  /** Shown under the board when the same game was played on from another device or tab. */
  'problem.stale-move.movedOn':
    'That move was not played, because the game went on in another tab or on another device. Here it is now.',
} as const;
