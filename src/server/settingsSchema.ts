import { isIP } from 'node:net';
import * as z from 'zod';
import { SIGN_IN_MODES } from '../formats/api/profiles';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const MOST = 1_000_000_000;

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const expected = `a whole number from ${least} to ${most}`;
  return z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most, expected)
    .transform(Number);
}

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
  HOST: z.string().refine(isHost, 'an address or a host name, such as 0.0.0.0').default('127.0.0.1'),
  PUBLIC_URL: z
    .string()
    .refine(isPublicUrl, 'an http:// or https:// address with no user, query or fragment')
    .transform((text) => new URL(text))
    .transform(({ origin, pathname }) => origin + pathname.replace(/\/?$/, '/'))
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(/^(file:|postgres(ql)?:\/\/)./, 'file:PATH or postgres://USER:PASSWORD@HOST/NAME')
    .optional(),
  SIGN_IN: z.enum(SIGN_IN_MODES, 'open or device').optional(),
  TRUST_PROXY: z
    .string()
    .transform((text) => (text === 'none' ? [] : text.split(',').map((part) => part.trim())))
    .refine(
      (proxies) => proxies.every(isProxy),
      'none, or a list of addresses, ranges, loopback and uniquelocal',
    )
    .optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, `one of ${LOG_LEVELS.join(', ')}`).default('info'),
  RATE_LIMIT: wholeNumber(1, MOST).default(12_000),
  SIGN_IN_RATE_LIMIT: wholeNumber(1, MOST).default(60),
  MAX_GAMES: wholeNumber(1, MOST).default(10_000),
  MAX_STREAMS: wholeNumber(1, MOST).default(5_000),
});
