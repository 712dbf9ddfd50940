import type { Session, SignIn } from '../../formats/api/profiles';
import { freshId } from '../../lib/uuid';
import type { Context } from '../context';
import type { Sql } from '../database/types';
import { Refusal } from '../refusal';
import { freshToken, hashOf, hashOfCode } from '../secrets';
import { freshRecoveryCode, spendCode } from './codes';

/** Past this many, signing in signs the oldest device out. */
export const MAX_DEVICES = 100;

async function addSession(sql: Sql, profileId: string, device: string, now: number): Promise<string> {
  const token = freshToken();
  const newest = sql
    .selectFrom('sessions')
    .select('id')
    .where('profile_id', '=', profileId)
    .orderBy('created_at', 'desc')
    .limit(MAX_DEVICES - 1);
  await sql
    .deleteFrom('sessions')
    .where('profile_id', '=', profileId)
    .where('id', 'not in', newest)
    .execute();
  await sql
    .insertInto('sessions')
    .values({ id: freshId(), token_hash: hashOf(token), profile_id: profileId, device, created_at: now })
    .execute();
  return token;
}

const wrongCode = (): Refusal =>
  new Refusal('wrong-code', 'That code is wrong, used or expired, or belongs to another address.');

/** Makes the profile if the address is new, and otherwise admits the device as the sign-in mode allows. */
export function signIn(context: Context, { email, code }: SignIn, device: string): Promise<Session> {
  const now = context.now();
  const guarded = context.settings.signIn === 'device';
  return context.database.sql.transaction().execute(async (sql) => {
    const recoveryCode = freshRecoveryCode();
    const created = await sql
      .insertInto('profiles')
      .values({ id: freshId(), email, recovery_hash: hashOfCode(recoveryCode), created_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (created) {
      // Whoever brings a code means to join a profile, and has mistyped its address.
      if (guarded && code) throw wrongCode();
      return { token: await addSession(sql, created.id, device, now), email, recoveryCode };
    }

    const { id } = await sql
      .selectFrom('profiles')
      .select('id')
      .where('email', '=', email)
      .executeTakeFirstOrThrow();
    if (guarded && !code) {
      throw new Refusal(
        'code-needed',
        'This address is claimed. Enter a code from a device that is signed in, or the recovery code.',
      );
    }
    if (guarded && code && !(await spendCode(sql, id, code, now))) throw wrongCode();
    return { token: await addSession(sql, id, device, now), email };
  });
}
