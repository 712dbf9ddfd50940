import { printNote, say } from '@/cli/terminal';
import type { Fault } from '@/lib/problems/bots';
import { describeProblem } from '@/words/problems';
import { sentences } from '@/words/words';
import { MAX_ANSWER_LENGTH } from './BotProcess';

/** Enough for a standard fleet. */
const MAX_QUOTED_LENGTH = 240;

const EXAMPLES = {
  place: '{"layout": [{"at": "A1", "direction": "h"}, …]}',
  fire: '{"cells": ["B7"]}',
};

function causeOf(fault: Fault): string {
  switch (fault.code) {
    case 'illegal':
      return sentences(say('forfeit.illegal'), describeProblem(say, fault.cause));
    case 'misshapen':
      return say('forfeit.misshapen', {
        cause: describeProblem(say, fault.cause),
        example: EXAMPLES[fault.asked],
      });
    case 'not-json':
    case 'unasked':
      return sentences(say(`forfeit.${fault.code}`), say('forfeit.notes'));
    case 'flooded':
      return sentences(say('forfeit.flooded', { most: MAX_ANSWER_LENGTH }), say('forfeit.notes'));
    case 'timed-out':
      return sentences(
        say('forfeit.timedOut', { seconds: fault.seconds }),
        say(fault.line ? 'forfeit.endTheLine' : 'forfeit.flush'),
      );
    case 'ended':
      return fault.signal
        ? say('forfeit.killed', { signal: fault.signal })
        : say('forfeit.exited', { status: fault.status ?? 0 });
  }
}

/** Names the cause, and quotes what the bot wrote. `game` counts from 1. */
export function printForfeit(name: string, game: number, fault: Fault): void {
  printNote(say('forfeit.heading', { name, game, cause: causeOf(fault) }));
  const { line = '' } = fault;
  const quoted = line.length > MAX_QUOTED_LENGTH ? `${line.slice(0, MAX_QUOTED_LENGTH)}…` : line;
  if (line) printNote(`  ${say('forfeit.line', { line: quoted })}`);
}
