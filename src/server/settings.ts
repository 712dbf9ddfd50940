import { parse } from 'dotenv';
import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';
import { SIGN_IN_MODES, type SignInMode } from '@/formats/api/profiles';
import { decodeText } from '@/formats/decodeText';
import { say } from '@/words/en/server';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const SSL_MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full', 'no-verify'] as const;
const MOST = 1_000_000_000;

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const expected = say('setting.wholeNumber', { least, most });
  return z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most, expected)
    .transform(Number);
}

const oneOf = (choices: readonly string[]): string =>
  say('setting.oneOf', { choices: say.list(choices, 'commas') });

const isHost = (text: string): boolean => isIP(text) !== 0 || z.hostname().safeParse(text).success;

function isPublicUrl(text: string): boolean {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return false;
  const { username, password, search, hash } = new URL(text);
  return !username && !password && !search && !hash;
}

function isProxy(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  const widest = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  return text === 'loopback' || text === 'uniquelocal' || Number(bits) <= widest;
}

/** Each message says what the setting must be. */
export const settingsSchema = z.object({
  PORT: wholeNumber(0, 65535).default(8080),
  HOST: z.string().refine(isHost, say('setting.host')).default('127.0.0.1'),
  PUBLIC_URL: z
    .string()
    .refine(isPublicUrl, say('setting.publicUrl'))
    .transform((text) => new URL(text))
    .transform(({ origin, pathname }) => origin + pathname.replace(/\/?$/, '/'))
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(/^(file:|postgres(ql)?:\/\/)./, say('setting.databaseUrl'))
    .optional(),
  // The pg package reads this itself, and takes a mistyped value to mean plain text.
  PGSSLMODE: z.enum(SSL_MODES, oneOf(SSL_MODES)).optional(),
  SIGN_IN: z.enum(SIGN_IN_MODES, say('setting.signIn')).optional(),
  TRUST_PROXY: z
    .string()
    .transform((text) => (text === 'none' ? [] : text.split(',').map((part) => part.trim())))
    .refine((proxies) => proxies.every(isProxy), say('setting.proxies'))
    .optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, oneOf(LOG_LEVELS)).default('info'),
  RATE_LIMIT: wholeNumber(1, MOST).default(12_000),
  SIGN_IN_RATE_LIMIT: wholeNumber(1, MOST).default(60),
  MAX_GAMES: wholeNumber(1, MOST).default(10_000),
  MAX_STREAMS: wholeNumber(1, MOST).default(5_000),
});

/** Where this system keeps a program's data for its user. */
export function dataFolder(env: NodeJS.Dict<string>, platform = process.platform): string {
  if (env.XDG_DATA_HOME) return join(env.XDG_DATA_HOME, 'hindsight');
  if (platform === 'win32') return join(env.LOCALAPPDATA ?? join(homedir(), 'AppData/Local'), 'hindsight');
  return join(homedir(), platform === 'darwin' ? 'Library/Application Support' : '.local/share', 'hindsight');
}

type Environment = NodeJS.Dict<string>;

export interface ServerSettings {
  port: number;
  host: string;
  /** Ends in a slash. */
  publicUrl: string | null;
  databaseUrl: string;
  signIn: SignInMode;
  trustedProxies: string[];
  logLevel: string;
  rateLimit: number;
  signInRateLimit: number;
  maxGames: number;
  maxStreams: number;
}

/** These can hold a password, so a message never repeats them. */
const SECRET_SETTINGS = ['DATABASE_URL', 'PUBLIC_URL'];

const withoutBlanks = (env: Environment): Environment =>
  Object.fromEntries(
    Object.entries(env)
      .map(([name, value]) => [name, value?.trim()])
      .filter(([, value]) => value),
  );

/** Throws an error that names each wrong setting. */
export function parseSettings(env: Environment): ServerSettings {
  const parsed = settingsSchema.safeParse(withoutBlanks(env));
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message: expected }) => {
      const name = String(path[0]);
      return SECRET_SETTINGS.includes(name)
        ? say('setting.wrongSecret', { name, expected })
        : say('setting.wrong', { name, expected, value: JSON.stringify(env[name]) });
    });
    throw new Error(faults.join(' '));
  }

  const { data } = parsed;
  return {
    port: data.PORT,
    host: data.HOST,
    publicUrl: data.PUBLIC_URL ?? null,
    databaseUrl: data.DATABASE_URL ?? `file:${join(dataFolder(env), 'hindsight.db')}`,
    // Also on loopback: a proxy can bring strangers there, and nothing in a request shows that it has.
    signIn: data.SIGN_IN ?? 'device',
    trustedProxies: data.TRUST_PROXY ?? (data.PUBLIC_URL ? ['loopback', 'uniquelocal'] : []),
    logLevel: data.LOG_LEVEL,
    rateLimit: data.RATE_LIMIT,
    signInRateLimit: data.SIGN_IN_RATE_LIMIT,
    maxGames: data.MAX_GAMES,
    maxStreams: data.MAX_STREAMS,
  };
}

/** The environment, over `.env` in the working folder. What the pg package reads joins `process.env`. */
export function loadEnvironment(): Environment {
  try {
    const text = decodeText(readFileSync('.env'));
    if (!text.ok) throw new Error(say('start.envNotUtf8'));
    const env = { ...parse(text.value), ...withoutBlanks(process.env) };
    for (const [name, value] of Object.entries(withoutBlanks(env))) {
      if (name.startsWith('PG')) process.env[name] ||= value;
    }
    return env;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // A folder called .env is some other tool's, such as a Python environment.
    if (code === 'ENOENT' || code === 'EISDIR') return process.env;
    throw new Error(say('start.unreadableEnv', { detail: message }));
  }
}

export const isWildcard = (host: string): boolean => host === '0.0.0.0' || host === '::';

export const httpAddress = (host: string, port: number): string =>
  `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}/`;

/** This computer's addresses on its networks. */
export const networkHosts = (): string[] =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
