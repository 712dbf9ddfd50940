import type { Command } from 'commander';

async function reset(typed: string): Promise<void> {
  const { emailSchema } = await import('@/formats/api/profiles');
  const { parseSettings, loadEnvironment } = await import('@/server/settings');
  const { openDatabase } = await import('@/server/database/openDatabase');
  const { resetProfile } = await import('@/server/profiles/codes');

  const email = emailSchema.safeParse(typed).data;
  if (!email) throw new Error(`${JSON.stringify(typed)} is not an email address.`);
  const database = await openDatabase(parseSettings(loadEnvironment()).databaseUrl, {
    create: false,
  });
  const code = await resetProfile(database.sql, email).finally(() => database.close());
  if (!code) throw new Error(`There is no profile for ${email}. Check that DATABASE_URL is the server's.`);
  console.log(`Every device of ${email} is signed out. The new recovery code is:\n${code}`);
}

export function addResetProfileCommand(program: Command): void {
  program
    .command('reset-profile')
    .description("sign a profile's devices out, and print a new recovery code")
    .argument('<email>', "the profile's address")
    .action(reset);
}
