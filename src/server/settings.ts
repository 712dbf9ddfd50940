import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import type { SignInMode } from '../formats/api/profiles';
import { decodeText } from '../formats/decodeText';
import { fail, ok, type Result } from '../lib/result';
import { isLoopback } from './addresses';
import { dataFolder } from './dataFolder';
import { settingsSchema } from './settingsSchema';

type Environment = NodeJS.Dict<string>;

export interface Settings {
  port: number;
  host: string;
  /** Ends in a slash. */
  publicUrl: string | null;
  databaseUrl: string;
  signIn: SignInMode;
  /** Sign-in is open only because nobody else can connect, so nobody else may be let in. */
  localOnly: boolean;
  trustedProxies: string[];
  logLevel: string;
  rateLimit: number;
  signInRateLimit: number;
  maxGames: number;
  maxStreams: number;
}

/** These can hold a password, so a message never repeats them. */
const UNSPOKEN = ['DATABASE_URL', 'PUBLIC_URL'];

const withoutBlanks = (env: Environment): Environment =>
  Object.fromEntries(
    Object.entries(env)
      .map(([name, value]) => [name, value?.trim()])
      .filter(([, value]) => value),
  );

export function parseSettings(env: Environment): Result<Settings> {
  const parsed = settingsSchema.safeParse(withoutBlanks(env));
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => {
      const name = String(path[0]);
      return `${name} must be ${message}${UNSPOKEN.includes(name) ? '' : `, not ${JSON.stringify(env[name])}`}.`;
    });
    return fail('bad-setting', faults.join(' '));
  }

  const { data } = parsed;
  const localOnly = !data.SIGN_IN && !data.PUBLIC_URL && isLoopback(data.HOST);
  return ok({
    port: data.PORT,
    host: data.HOST,
    publicUrl: data.PUBLIC_URL ?? null,
    databaseUrl: data.DATABASE_URL ?? `file:${join(dataFolder(env), 'hindsight.db')}`,
    signIn: data.SIGN_IN ?? (localOnly ? 'open' : 'device'),
    localOnly,
    trustedProxies: data.TRUST_PROXY ?? (data.PUBLIC_URL ? ['loopback', 'uniquelocal'] : []),
    logLevel: data.LOG_LEVEL,
    rateLimit: data.RATE_LIMIT,
    signInRateLimit: data.SIGN_IN_RATE_LIMIT,
    maxGames: data.MAX_GAMES,
    maxStreams: data.MAX_STREAMS,
  });
}

/** The environment, over `.env` in the working folder. */
export function readEnvironment(): Environment {
  try {
    return { ...parse(decodeText(readFileSync('.env'))), ...withoutBlanks(process.env) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // A folder called .env is some other tool's, such as a Python environment.
    if (code === 'ENOENT' || code === 'EISDIR') return process.env;
    throw new Error(`Cannot read .env: ${message}.`);
  }
}
