import { fail, failAt, type Result } from '@/lib/result';
import { counted } from '@/lib/words';
import type { IllegalShot } from '@/rules/battleship/fire';
import { MAX_MARKED_MOVES, type IllegalMove } from '@/rules/minesweeper/move';
import { inEnglish } from '@/words/inEnglish';

// The rules refuse a move with a code and its facts. The page, the command and the server all word it here.

const MARK_STATES = { flag: 'is already flagged', question: 'is already in question', clear: 'has no mark' };

const BAD_REPORTS = {
  rules: 'Its outcomes are missing or impossible.',
  fleet: 'Its outcomes disagree with the fleet.',
  minefield: 'Its outcome is impossible on this minefield.',
};

export function describeIllegal(why: IllegalShot | IllegalMove): string {
  if ('message' in why) return inEnglish(why);
  switch (why.code) {
    case 'not-deployed':
      return 'The fleets are not placed yet.';
    case 'game-over':
      return 'The game is over.';
    case 'out-of-turn':
      return 'It is not your turn.';
    case 'fleet-unknown':
      return 'This device does not know where that fleet lies.';
    case 'repeated-shot':
      return why.sameVolley ? `${why.cell} is in the volley twice.` : `You already fired at ${why.cell}.`;
    case 'known-water':
      return `${why.cell} is water: ships never touch.`;
    case 'wrong-volley-size':
      return why.recorded
        ? `The volley has ${why.given} of its ${counted(why.size, 'shot')}.`
        : `This turn takes ${counted(why.size, 'target')}, not ${why.given}.`;
    case 'bad-report':
      return BAD_REPORTS[why.against];
    case 'not-open':
      return `${why.cell} is covered, so it has no number to chord.`;
    case 'nothing-to-open':
      return `Nothing is left to open around ${why.cell}.`;
    case 'wrong-flag-count':
      return `${why.cell} shows ${why.number} and touches ${counted(why.flags, 'flag')}.`;
    case 'already-open':
      return `${why.cell} is already open.`;
    case 'flagged':
      return `${why.cell} is flagged. Unflag it first.`;
    case 'same-mark':
      return `${why.cell} ${MARK_STATES[why.mark]}.`;
    case 'too-many-moves':
      return `No more marks can be made after ${MAX_MARKED_MOVES} moves.`;
    case 'mines-unknown':
      return 'This device does not know where the mines lie.';
    default:
      return inEnglish(why);
  }
}

/** The rules' answer with any refusal as a sentence, after the number of its move if it has one. */
export function inWords<T>(result: Result<T, (IllegalShot | IllegalMove) & { move?: number }>): Result<T> {
  if (result.ok) return result;
  const failure = fail(result.error.code, describeIllegal(result.error));
  return result.error.move ? failAt(`Move ${result.error.move}`, failure) : failure;
}
