import type { Place, Problem } from '@/lib/result';
import type { english } from './en';
import { shipName } from './names';
import type { MessageId, Say, ValuesOf } from './words';

// A problem's message is `problem.CODE`, or `problem.CODE.WHY` where a code has several. Its facts are the values.

type IdOf<P extends Problem> = P extends { why: infer Why extends string }
  ? `problem.${P['code']}.${Why}`
  : `problem.${P['code']}`;

type ProblemId = IdOf<Problem>;

type FactsNeededBy<Id> = Id extends MessageId ? keyof ValuesOf<(typeof english)[Id]> : 'a message';

/** The id of each message that is missing, or that asks for a fact which its problem lacks. */
type Unworded<P = Problem> = P extends Problem
  ? { [Id in IdOf<P>]: FactsNeededBy<Id> extends keyof P ? never : Id }[IdOf<P>]
  : never;

/** The compiler refuses this line, and names the message, until every problem has its sentence. */
type WordedProblem<Missing extends never = Unworded> = Problem | Missing;

const MAX_QUOTED_LENGTH = 60;

/** These speak of ships on the board: "The 2nd boat is off the board". The rest quote a name, to be typed or found in a file. */
const ABOUT_PLACING: Problem['code'][] = ['off-board', 'overlap', 'touching', 'unplaced-ship', 'bad-wreck'];

/** Most facts stand in a sentence as they are. A list is joined, and these are known by their names. */
function wordFact(say: Say, name: string, fact: unknown, code: Problem['code']): unknown {
  switch (name) {
    case 'cause':
      return describeProblem(say, fact as Problem);
    case 'ship':
    case 'otherShip':
      return shipName(say, String(fact), ABOUT_PLACING.includes(code) ? 'sentence' : 'label');
    case 'choices':
      return say.list((fact as unknown[]).map(String), 'commas');
    case 'text':
    case 'otherText': {
      const text = String(fact);
      return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
    }
    default:
      return Array.isArray(fact) ? say.list(fact.map(String)) : fact;
  }
}

function wordFacts(say: Say, facts: object, code: Problem['code']): object {
  return Object.fromEntries(
    Object.entries(facts).map(([name, fact]) => [name, wordFact(say, name, fact, code)]),
  );
}

/** A bug, as RTK Query hands it on. */
interface ThrownError {
  name?: string;
  message?: string;
}

const isThrown = (value: Problem | ThrownError): value is ThrownError =>
  !('code' in value) || 'message' in value;

export function describeProblem(given: Say, problem: WordedProblem | ThrownError): string {
  if (isThrown(problem)) return String(problem.message);
  const { code, places = [], ...facts } = problem as Problem;
  // A problem with a place is in a file, whose cells have Latin names.
  const say = places.length > 0 ? given.inLatin : given;
  const id = ('why' in facts ? `problem.${code}.${facts.why}` : `problem.${code}`) as ProblemId;
  // Only a newer server can send a code that has no message here.
  const sentence = say.lookUp(id, wordFacts(say, facts, code)) ?? say('problem.unknown', { code });
  const within = (inner: string, place: Place): string =>
    String(
      say.lookUp(`place.${place.kind}` satisfies MessageId, {
        ...wordFacts(say, place, code),
        problem: inner,
      }),
    );
  return places.reduce(within, String(sentence));
}
