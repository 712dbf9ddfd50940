// What a client needs to know of the API. It stands apart from the schemas, which the page never loads.
import type { Problem, Result } from '@/lib/result';
import { enemyOf, nameBeside } from '@/rules/battleship/players';
import type { PerSeat } from '@/rules/battleship/types';
import type { MatchView } from './matches';

/** The name of the `meta` element that the server adds to the page. Its content is the API's address. */
export const SERVER_MARK = 'hindsight-api';

/** A problem as the API sends it. `message` is for programs that have no catalogue. */
export interface ApiProblem {
  code: string;
  message: string;
  facts: object;
}

export const problemIn = ({ code, facts }: ApiProblem): Problem => ({ ...facts, code }) as Problem;

export const MAX_BATCH_GAMES = 50;

/** Little enough for the server's main thread. A longer game is uploaded by itself. */
export const MAX_BATCH_BYTES = 128 * 1024;

/** A result for each of the first games of the batch: at least one, and usually all. */
export interface BatchReply<T> {
  results: Result<T, ApiProblem>[];
}

/** In seconds, for each move and for placing. */
export const TIME_LIMITS = [30, 120, 86_400] as const;
export type TimeLimit = (typeof TIME_LIMITS)[number];

/** The clock of a match between strangers, so that neither can keep the other waiting for long. */
export const STRANGER_TIME_LIMIT = 120;

/** All that one player can say to the other. */
export const REACTIONS = ['hello', 'nice-shot', 'so-close', 'ouch', 'thinking', 'good-game'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** The API lets both teams have one name, and the page could not then say who did what. */
export const teamNamesIn = ({ players: [host, guest] }: MatchView): PerSeat<string> => [
  host.name,
  nameBeside(host.name, guest.name),
];

export const enemyIn = (match: MatchView): string | null =>
  match.phase === 'inviting' ? null : teamNamesIn(match)[enemyOf(match.seat)];

/** A rematch that ended before both players had taken it up. It counts for nobody. */
export const isCalledOff = ({ phase, invited, moveCount }: MatchView): boolean =>
  phase === 'over' && invited !== null && moveCount === 0;

/** What a person typed or pasted into a field for a code. */
type TypedCode =
  | { kind: 'code'; code: string }
  | { kind: 'invitation'; id: string; code: string }
  | { kind: 'room'; path: string }
  | { kind: 'otherLink' }
  | { kind: 'tooLong' }
  | { kind: 'nothing' };

export const MAX_CODE_LENGTH = 100;

/** A link that was cut off is still an invitation, and its own screen says what is wrong with it. */
const INVITATION_LINK = /(?:#|%23)\/join\/([\w-]*)\/?([\w-]*)/;
const ROOM_LINK = /(?:#|%23)(\/room\/[\w/-]+)/;
const ANY_LINK = /:\/\/|#\//;

/** A code as the server shows it: two or five groups of four. */
const SHOWN_CODE = /^[0-9A-Z]{4}(-[0-9A-Z]{4}|(-[0-9A-Z]{4}){4})$/;
const ONLY_A_CODE = /^([0-9A-Z]{8}|[0-9A-Z]{20})$/;

/** Finds the code or the invitation in the text, which may be a whole message from a friend. */
export function readTypedCode(typed: string): TypedCode {
  // Chat apps and mail put invisible characters into long words.
  const text = typed.normalize('NFKC').replace(/\p{Cf}/gu, '');
  const link = INVITATION_LINK.exec(text);
  if (link) return { kind: 'invitation', id: link[1], code: link[2] };
  const room = ROOM_LINK.exec(text);
  if (room) return { kind: 'room', path: room[1] };
  const shown = text.split(/[^\w-]+/).find((word) => SHOWN_CODE.test(word));
  if (!shown && ANY_LINK.test(text)) return { kind: 'otherLink' };
  const bare = text.replace(/[^\p{L}\p{N}]/gu, '');
  // A recovery code that was broken over two lines is still one code.
  const code = shown && !ONLY_A_CODE.test(bare) ? shown.replace(/-/g, '') : bare;
  if (code.length > MAX_CODE_LENGTH) return { kind: 'tooLong' };
  return code ? { kind: 'code', code } : { kind: 'nothing' };
}

/** For a host name or an address, which may be in the brackets that a URL gives IPv6. */
export const isLoopback = (host: string): boolean =>
  /^(127(\.\d{1,3}){3}|::1|\[::1\]|([\w-]+\.)*localhost)$/i.test(host);

/** The match with all of its shots. An event leaves out those that its stream has sent already. */
export const withMatchEvent = (before: MatchView | null | undefined, event: MatchView): MatchView => ({
  ...event,
  from: 0,
  shots: [...(before?.shots.slice(0, event.from) ?? []), ...event.shots],
});
