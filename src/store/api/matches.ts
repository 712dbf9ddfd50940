import { enemyIn, isCalledOff, type TimeLimit } from '@/formats/api/client';
import type { Invitation, MatchView } from '@/formats/api/matches';
import { recordOfMatch } from '@/formats/api/matchRecord';
import type { FoundByCode } from '@/formats/api/rooms';
import { hasBegun } from '@/formats/record/compareRecords';
import { fail, ok, type Result } from '@/lib/result';
import { enemyOf } from '@/rules/battleship/players';
import type { Rules } from '@/rules/battleship/types';
import type { MatchesApi } from '@/services/api/matchesApi';
import { mayHaveOffers, type SeatNote } from '@/services/api/storedSecrets';
import type { Library } from '@/services/library/types';
import { paths } from '@/store/routes';
import { api, thenGo } from './api';
import { fromServer, hideSecret, showSecret, withoutReply, type SecretRef } from './server';

export type MatchNews =
  | 'won'
  | 'lost'
  | 'inviting'
  | 'placing'
  | 'ownTurn'
  | 'enemyTurn'
  | 'unanswered'
  | 'rematch'
  | 'offered'
  | 'accepted'
  | 'declined';

type ListedMatch = Pick<SeatNote, 'id' | 'enemy' | 'since'> & { news: MatchNews };

export interface InvitationKey {
  id: string;
  code: SecretRef;
}

function newsOf(match: MatchView): MatchNews {
  const { phase, players, seat, toMove, winner, invited, offeredBy } = match;
  if (isCalledOff(match)) return 'declined';
  if (phase === 'over') return winner === seat ? 'won' : 'lost';
  if (phase === 'inviting') return 'inviting';
  if (!players[seat].placed) return 'placing';
  if (toMove === seat) return 'ownTurn';
  if (invited !== enemyOf(seat)) return 'enemyTurn';
  return offeredBy === seat ? 'offered' : 'accepted';
}

/** A match that ended while the player was away is saved, and only once, so that it can be deleted. */
async function listMatch(matches: MatchesApi, library: Library, note: SeatNote): Promise<ListedMatch[]> {
  const { id, since, enemy, saved } = note;
  const match = await matches.read(id);
  if (!match.ok) {
    if (note.standing !== 'live') return [];
    if (match.error.code !== 'not-found') return [{ id, since, enemy, news: 'unanswered' }];
    matches.amend(id, { standing: 'over' });
    return [];
  }
  if (note.standing === 'live' && !saved && match.value.phase === 'over') {
    const game = recordOfMatch(match.value);
    if (game.ok && hasBegun(game.value.record))
      matches.amend(id, { saved: (await library.adopt(game.value)).ok });
  }
  const offer = !note.rematchAnswered && (await matches.rematchOffer(match.value));
  const listed = { id, enemy: enemyIn(match.value) };
  if (offer && offer.ok && offer.value) return [{ ...listed, since: offer.value.since, news: 'rematch' }];
  return note.standing === 'live' ? [{ ...listed, since, news: newsOf(match.value) }] : [];
}

const noInvitation = fail({ code: 'not-found', why: 'invitation' });
const usedInvitation = fail({ code: 'seat-taken', why: 'closed' });

// The moves of a match are the game's own actions, which online/followMatch sends.
export const matchesApi = api.injectEndpoints({
  endpoints: (build) => ({
    /** A finished match stays listed until the player has opened it, or while a rematch is on offer. */
    liveMatches: build.query<ListedMatch[], void>({
      queryFn: fromServer(async ({ matches }, _, { library }) => {
        const notes = matches.notes();
        const asked = [...notes.filter(({ standing }) => standing === 'live'), ...mayHaveOffers(notes)];
        return ok((await Promise.all(asked.map((note) => listMatch(matches, library, note)))).flat());
      }),
      providesTags: ['Matches'],
    }),
    /** `isLocal`: no other device can reach the server. */
    sentInvitation: build.query<{ link: SecretRef; isLocal: boolean }, string>({
      queryFn: fromServer(async ({ matches }, id) => {
        const found = await matches.invitation(id);
        return found.ok
          ? ok({ link: hideSecret(found.value.link), isLocal: found.value.notice !== null })
          : found;
      }),
    }),
    shortCode: build.query<{ code: SecretRef; expiresAt: number }, string>({
      queryFn: fromServer(async ({ matches }, id) => {
        const found = await matches.shortCode(id, false);
        return found.ok ? ok({ ...found.value, code: hideSecret(found.value.code) }) : found;
      }),
      providesTags: ['ShortCode'],
    }),
    /** `null` if this browser has a seat in the match already. */
    receivedInvitation: build.query<
      Pick<Invitation, 'host' | 'bot' | 'rules' | 'timeLimit'> | null,
      InvitationKey
    >({
      queryFn: fromServer(async ({ matches }, { id, code: hidden }) => {
        const standing = matches.notes().find((note) => note.id === id)?.standing;
        if (standing === 'live' || standing === 'over') return ok(null);
        const code = showSecret(hidden);
        const found = /^[\w-]+$/.test(id + code) ? await matches.invitation(id, code) : noInvitation;
        if (!found.ok) return found.error.code === 'not-found' ? noInvitation : found;
        const { open, host, bot, rules, timeLimit } = found.value;
        return open || standing === 'joining' ? ok({ host, bot, rules, timeLimit }) : usedInvitation;
      }),
      onQueryStarted: thenGo((invitation, { id }) => (invitation ? null : paths.match(id)), true),
    }),

    // Each of these three gives the id of the match that this browser now has a seat in.
    createMatch: build.mutation<string, { name: string; rules: Rules; timeLimit: TimeLimit | null }>({
      queryFn: fromServer(({ matches }, { name, rules, timeLimit }) =>
        matches.create(name, rules, timeLimit),
      ),
      onQueryStarted: thenGo(paths.match),
    }),
    joinMatch: build.mutation<string, InvitationKey & { name: string }>({
      queryFn: fromServer(({ matches }, { id, code, name }) => matches.join(id, showSecret(code), name)),
      onQueryStarted: thenGo(paths.match, true),
    }),
    rematch: build.mutation<string, string>({
      queryFn: fromServer(({ matches }, id) => matches.rematch(id)),
      onQueryStarted: thenGo(paths.match),
    }),

    /** `null` if the offer was taken back, when asking for a rematch would make a new offer. */
    acceptRematch: build.mutation<string | null, string>({
      queryFn: fromServer(async ({ matches }, id): Promise<Result<string | null>> => {
        const match = await matches.read(id);
        const offer = match.ok ? await matches.rematchOffer(match.value) : match;
        if (!offer.ok) return offer;
        // Another tab may have accepted it already.
        const isAnswered = matches.notes().some((note) => note.id === id && note.rematchAnswered);
        return offer.value || isAnswered ? matches.rematch(id) : ok(null);
      }),
      invalidatesTags: (next) => (next === null ? ['Matches'] : []),
      onQueryStarted: thenGo((next) => next && paths.match(next)),
    }),
    renewShortCode: build.mutation<unknown, string>({
      queryFn: fromServer(async ({ matches }, id) => withoutReply(await matches.shortCode(id, true))),
      invalidatesTags: ['ShortCode'],
    }),
    findInvitation: build.mutation<FoundByCode, SecretRef>({
      queryFn: fromServer(({ matches }, code) => matches.find(showSecret(code))),
      onQueryStarted: thenGo(({ id, kind }, code) =>
        (kind === 'room' ? paths.joinRoom : paths.join)(id, showSecret(code)),
      ),
    }),
    declineRematch: build.mutation<unknown, string>({
      queryFn: fromServer(({ matches }, id) => matches.declineRematch(id)),
      invalidatesTags: ['Matches'],
    }),
    callOff: build.mutation<unknown, string>({
      queryFn: fromServer(async ({ matches }, id) => {
        const resigned = await matches.resign(id);
        return resigned.ok ? ok(matches.forget(id)) : resigned;
      }),
      onQueryStarted: thenGo(paths.newMatch, true),
    }),
    claimWin: build.mutation<unknown, string>({
      queryFn: fromServer(({ matches }, id) => matches.claim(id)),
    }),
  }),
});
