import * as z from 'zod/mini';
import { enemyIn, STRANGER_TIME_LIMIT } from '@/formats/api/client';
import type { MatchView, Pairing } from '@/formats/api/matches';
import { rulesSchema } from '@/formats/record/schema';
import { freshId } from '@/lib/random';
import { ok, type Result } from '@/lib/result';
import type { Rules } from '@/rules/battleship/types';
import { localValue, type LocalValues } from '@/services/localValues';
import { currentOwner, isWithheld, ownerSchema, type Owner } from '@/services/ownership';
import type { Http } from './http';
import { MOVE_PATIENCE_MS } from './retry';
import { createSeats } from './storedSecrets';

/** A wait ends by itself, so that a page that was left open is not taken for a player. */
export const LONGEST_WAIT_MINUTES = 10;

export interface PairedMatch {
  id: string;
  enemy: string;
  /** For placing a fleet, in milliseconds. */
  timeLeft: number;
}

const PLACING_MS = STRANGER_TIME_LIMIT * 1000;

type QueueNews = { kind: 'nobody' | 'stopped' | 'timeUp' } | ({ kind: 'paired' } & PairedMatch);

interface Wait {
  rules: Rules;
  isOn(): boolean;
  /** Tells the server that the player is still here or, once the wait is no longer on, that they have left. */
  ask(): Promise<Result<QueueNews>>;
}

/** Play anyone. A browser has one wait, which its tabs share and a reload keeps. */
export interface QueueApi {
  begin(name: string, rules: Rules): void;
  stop(): void;
  current(): Wait | null;
  /** The match that a wait has ended in, until it is marked as seen or the time for placing has run out. */
  unseenMatch(): PairedMatch | null;
  markSeen(id: string): void;
}

/** It is kept from one wait to the next until it has won a seat, so that a browser can never be paired with itself. */
const SECRET = localValue('queueSecret', z.string());

const WISH = localValue(
  'queueWish',
  z.object({ name: z.string(), rules: rulesSchema, owner: ownerSchema, until: z.number() }),
);

export function createQueueApi(http: Http, address: string, values: LocalValues): QueueApi {
  const seats = createSeats(values);

  function ownSecret(): string {
    const secret = SECRET.read(values) ?? freshId();
    SECRET.write(values, secret);
    return secret;
  }

  function takeSeat(match: MatchView, owner: Owner, secret: string): QueueNews {
    const [{ id, createdAt: since }, enemy] = [match, enemyIn(match) ?? ''];
    // Another tab may have taken it, and begun to place a fleet.
    if (!seats.find(id))
      seats.add({ id, owner, secret, standing: 'live', since, enemy, pairedAt: Date.now() });
    return { kind: 'paired', id, enemy, timeLeft: PLACING_MS };
  }

  function current(): Wait | null {
    const wish = WISH.read(values);
    if (!wish) return null;
    const { name, rules, owner, until } = wish;
    const isWished = (): boolean => WISH.read(values)?.until === until;
    const isOn = (): boolean => isWished() && Date.now() < until && !isWithheld(owner, currentOwner(values));
    if (!isOn()) return null;
    let secret = ownSecret();

    async function ask(): Promise<Result<QueueNews>> {
      const stays = isOn();
      if (stays) secret = ownSecret();
      const call = http.as(secret, MOVE_PATIENCE_MS);
      const reply = await (stays
        ? call<Pairing>('PUT', 'queue', { name, rules })
        : call<Pairing>('DELETE', 'queue'));
      const match = reply.ok && reply.value.match;
      if (match && SECRET.read(values) === secret) SECRET.write(values, null);
      // An earlier wait may have been paired just as the page closed. That player has long gone.
      if (match && match.phase !== 'over' && match.timeLeft !== 0) {
        WISH.write(values, null);
        return ok(takeSeat(match, owner, secret));
      }
      if (stays) return reply.ok ? ok({ kind: 'nobody' }) : reply;
      return ok({ kind: isWished() && Date.now() >= until ? 'timeUp' : 'stopped' });
    }
    return { rules, isOn, ask };
  }

  // Only this kind of request outlives its page. After a reload, or in another tab, the next call joins again.
  globalThis.addEventListener?.('pagehide', () => {
    if (!current()) return;
    const headers = { authorization: `Bearer ${ownSecret()}` };
    fetch(`${address}queue`, { method: 'DELETE', headers, keepalive: true }).catch(() => undefined);
  });

  return {
    begin(name, rules) {
      const until = Date.now() + LONGEST_WAIT_MINUTES * 60_000;
      WISH.write(values, {
        name,
        rules: { ...rules, ships: [...rules.ships] },
        owner: currentOwner(values),
        until,
      });
    },
    stop: () => void WISH.write(values, null),
    current,
    unseenMatch() {
      const seat = seats.all().find(({ pairedAt, standing }) => pairedAt && standing === 'live');
      const timeLeft = (seat?.pairedAt ?? 0) + PLACING_MS - Date.now();
      return seat && timeLeft > 0 ? { id: seat.id, enemy: seat.enemy ?? '', timeLeft } : null;
    },
    markSeen: (id) => seats.amend(id, { pairedAt: undefined }),
  };
}
