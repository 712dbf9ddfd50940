import type { DeviceCode } from '@/formats/api/profiles';
import type { Sql } from '@/server/database/database';
import { freshCode, hashOfCode } from '@/server/secrets';

const DEVICE_CODE_LIFE_MS = 10 * 60_000;

const NO_DEVICE_CODE = { device_code_hash: null, device_code_expires_at: null };

export const freshRecoveryCode = (): string => freshCode(5);

/** A profile has one device code at a time, so a new one cancels the last. */
export async function issueDeviceCode(sql: Sql, profileId: string, now: number): Promise<DeviceCode> {
  const code = freshCode(2);
  const expiresAt = now + DEVICE_CODE_LIFE_MS;
  await sql
    .updateTable('profiles')
    .set({ device_code_hash: hashOfCode(code), device_code_expires_at: expiresAt })
    .where('id', '=', profileId)
    .execute();
  return { code, expiresAt };
}

export async function replaceRecoveryCode(sql: Sql, profileId: string): Promise<string> {
  const code = freshRecoveryCode();
  await sql
    .updateTable('profiles')
    .set({ recovery_hash: hashOfCode(code), ...NO_DEVICE_CODE })
    .where('id', '=', profileId)
    .execute();
  return code;
}

/** Whether the code admits a device. A device code works once; the recovery code until it is replaced. */
export async function spendCode(sql: Sql, profileId: string, code: string, now: number): Promise<boolean> {
  const hash = hashOfCode(code);
  const { numUpdatedRows } = await sql
    .updateTable('profiles')
    .set(NO_DEVICE_CODE)
    .where('id', '=', profileId)
    .where((eb) =>
      eb('recovery_hash', '=', hash).or(
        eb('device_code_hash', '=', hash).and('device_code_expires_at', '>', now),
      ),
    )
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** Signs every device out, and gives the new recovery code, or `null` if there is no such profile. */
export async function resetProfile(db: Sql, email: string): Promise<string | null> {
  const profile = await db.selectFrom('profiles').select('id').where('email', '=', email).executeTakeFirst();
  if (!profile) return null;
  return db.transaction().execute(async (sql) => {
    const code = await replaceRecoveryCode(sql, profile.id);
    await sql.deleteFrom('sessions').where('profile_id', '=', profile.id).execute();
    return code;
  });
}
