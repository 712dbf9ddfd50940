import type { Command } from 'commander';
import { say } from './terminal';

async function reset(typed: string): Promise<void> {
  // Loaded only now, so that the other commands start without the server's packages.
  const { emailSchema } = await import('@/formats/api/profiles');
  const { parseSettings, loadEnvironment } = await import('@/server/settings');
  const { openDatabase } = await import('@/server/database/openDatabase');
  const { resetProfile } = await import('@/server/profiles/codes');

  const email = emailSchema.safeParse(typed).data;
  if (!email) throw new Error(say('command.notEmail', { typed: JSON.stringify(typed) }));
  const database = await openDatabase(parseSettings(loadEnvironment()).databaseUrl, {
    create: false,
  });
  const code = await resetProfile(database.sql, email).finally(() => database.close());
  if (!code) throw new Error(say('command.noProfile', { email }));
  console.log(`${say('command.wasReset', { email })}\n${code}`);
}

export function addResetProfileCommand(program: Command): void {
  program
    .command('reset-profile')
    .description(say('help.reset'))
    .argument('<email>', say('help.reset.email'))
    .action(reset);
}
