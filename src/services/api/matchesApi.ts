import { enemyIn, isCalledOff, type Reaction, type TimeLimit } from '@/formats/api/client';
import type { CreatedMatch, Invitation, MatchView, Seated, ShortCode } from '@/formats/api/matches';
import type { FoundByCode } from '@/formats/api/rooms';
import type { CellName } from '@/lib/coordinates';
import { freshId } from '@/lib/random';
import { fail, ok, type Failure, type Result } from '@/lib/result';
import type { Layout, Rules } from '@/rules/battleship/types';
import type { LocalValues } from '@/services/localValues';
import { currentOwner, type Owner } from '@/services/ownership';
import { follow, type Call, type Http } from './http';
import { isTemporary, MOVE_PATIENCE_MS } from './retry';
import { createSeats, type SeatNote } from './storedSecrets';

type Reply = Promise<Result<MatchView>>;

/** A rematch that waits for this browser to take it up. */
export type RematchOffer = NonNullable<MatchView['rematch']> & { since: number };

/** Matches, by their ids. Each seat's secret stays in here, and never reaches the store. */
export interface MatchesApi {
  notes(): SeatNote[];
  amend(id: string, changes: Partial<SeatNote>): void;
  forget(id: string): void;
  /** Each of these three gives the id of the match that this browser now has a seat in. */
  create(name: string, rules: Rules, timeLimit: TimeLimit | null): Promise<Result<string>>;
  join(id: string, code: string, name: string): Promise<Result<string>>;
  rematch(id: string): Promise<Result<string>>;
  /** Without a code, the invitation that this browser made. */
  invitation(id: string, code?: string): Promise<Result<Invitation>>;
  /** The invitation's short code: the one already shown, or a new one if that has expired or `renew` is set. */
  shortCode(id: string, renew: boolean): Promise<Result<ShortCode>>;
  find(code: string): Promise<Result<FoundByCode>>;
  /** The other player's offer, if one stands. A match names only its first, so this looks past any that was called off. */
  rematchOffer(match: MatchView): Promise<Result<RematchOffer | null>>;
  /** Resigns a rematch that was never taken up, which counts for nobody. */
  declineRematch(id: string): Promise<Result<unknown>>;
  react(id: string, reaction: Reaction): Reply;
  read(id: string): Reply;
  rename(id: string, name: string): Reply;
  place(id: string, layout: Layout): Reply;
  fire(id: string, after: number, cells: readonly CellName[]): Reply;
  resign(id: string): Reply;
  accept(id: string): Reply;
  claim(id: string): Reply;
  listen(id: string, onView: (view: MatchView) => void, signal: AbortSignal): Promise<Failure>;
}

export const noSeat = fail({ code: 'no-seat', why: 'here' });

const pathOf = (id: string, action = ''): string => `matches/${encodeURIComponent(id)}${action}`;

export function createMatchesApi(http: Http, values: LocalValues): MatchesApi {
  const seats = createSeats(values);

  function seated(method: Parameters<Call>[0], id: string, action?: string, body?: object): Reply {
    const seat = seats.find(id);
    return seat
      ? http.as(seat.secret, MOVE_PATIENCE_MS)(method, pathOf(id, action), body)
      : Promise.resolve(noSeat);
  }

  /** Each seat keeps its secret through a series. */
  const callIn = (match: MatchView): Call => http.as(seats.find(match.id)?.secret);

  async function rematchOffer(match: MatchView): Promise<Result<RematchOffer | null>> {
    for (let { rematch } = match; rematch;) {
      const isOpen = rematch.by !== match.seat && !seats.find(rematch.id);
      const next = await callIn(match)<MatchView>('GET', pathOf(rematch.id));
      // The news of an offer can come a moment before the server has stored its match.
      if (!next.ok)
        return next.error.code === 'not-found'
          ? ok(isOpen ? { ...rematch, since: match.createdAt } : null)
          : next;
      if (!isCalledOff(next.value))
        return ok(isOpen && next.value.phase !== 'over' ? { ...rematch, since: next.value.createdAt } : null);
      rematch = next.value.rematch;
    }
    return ok(null);
  }

  function keepSeat(match: MatchView, owner: Owner, secret: string, invitation?: string): Result<string> {
    const { id, createdAt } = match;
    seats.add({
      ...seats.find(id),
      id,
      owner,
      secret,
      invitation,
      standing: 'live',
      since: createdAt,
      enemy: enemyIn(match),
    });
    return ok(id);
  }

  return {
    notes: () => seats.all().map(({ secret, invitation, shortCode, ...note }) => note),
    amend: seats.amend,
    forget: seats.forget,

    async create(name, rules, timeLimit) {
      const owner = currentOwner(values);
      const made = await http.as()<CreatedMatch>('POST', 'matches', { name, rules, timeLimit });
      return made.ok
        ? keepSeat(made.value.match, owner, made.value.secret, made.value.invitation.code)
        : made;
    },

    async join(id, code, name) {
      const owner = currentOwner(values);
      // Kept before it is sent, so that a lost reply does not lose the seat.
      if (!seats.find(id))
        seats.add({ id, owner, secret: freshId(), standing: 'joining', since: 0, enemy: null });
      const secret = seats.find(id)?.secret;
      const joined = await http.as(code)<Seated>('POST', pathOf(id, '/join'), { name, secret });
      if (joined.ok) return keepSeat(joined.value.match, owner, joined.value.secret);
      if (!isTemporary(joined.error) && seats.find(id)?.standing === 'joining') seats.forget(id);
      return joined;
    },

    async rematch(id) {
      const seat = seats.find(id);
      if (!seat) return noSeat;
      const owner = seat.owner ?? currentOwner(values);
      const next = await seated('POST', id, '/rematch');
      if (next.ok) seats.amend(id, { rematchAnswered: true });
      return next.ok ? keepSeat(next.value, owner, seat.secret) : next;
    },

    invitation: (id, code = seats.find(id)?.invitation) => http.as(code)('GET', pathOf(id, '/invitation')),
    async shortCode(id, renew) {
      const seat = seats.find(id);
      if (!seat) return noSeat;
      if (!renew && seat.shortCode && seat.shortCode.expiresAt > Date.now()) return ok(seat.shortCode);
      const made = await http.as(seat.secret)<ShortCode>('POST', pathOf(id, '/code'));
      if (made.ok) seats.amend(id, { shortCode: made.value });
      return made;
    },
    find: (code) => http.as()('POST', 'invitations', { code }),
    rematchOffer,

    async declineRematch(id) {
      const match = await seated('GET', id);
      if (!match.ok) return match;
      const offer = await rematchOffer(match.value);
      if (!offer.ok || !offer.value) return offer;
      const call = callIn(match.value);
      const next = await call<MatchView>('GET', pathOf(offer.value.id));
      if (!next.ok) return next;
      if (next.value.invited === next.value.seat) return call('POST', pathOf(next.value.id, '/resign'));
      // It was taken up by a request whose reply was lost, so resigning would count as a defeat.
      return ok(seats.amend(id, { rematchAnswered: true }));
    },

    react: (id, reaction) => seated('POST', id, '/reactions', { reaction }),
    read: (id) => seated('GET', id),
    rename: (id, name) => seated('PUT', id, '/name', { name }),
    place: (id, layout) => seated('PUT', id, '/fleet', { layout }),
    fire: (id, after, cells) => seated('POST', id, '/moves', { after, cells }),
    resign: (id) => seated('POST', id, '/resign'),
    accept: (id) => seated('POST', id, '/accept'),
    claim: (id) => seated('POST', id, '/claim'),

    async listen(id, onView, signal) {
      const seat = seats.find(id);
      if (!seat) return noSeat;
      // A socket cannot say why it failed, and Firefox waits up to a minute to open one after several have.
      const reply = await seated('GET', id);
      return reply.ok ? follow(http, pathOf(id), seat.secret, onView, signal) : reply;
    },
  };
}
