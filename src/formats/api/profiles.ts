import * as z from 'zod';
import { MAX_CODE_LENGTH } from './client';
import { timeSchema } from './games';

export const SIGN_IN_MODES = ['open', 'device'] as const;
export type SignInMode = (typeof SIGN_IN_MODES)[number];

const MAX_EMAIL_LENGTH = 254;

/** No mail is ever sent, so this only catches slips. */
const EMAIL = /^[^\s@\p{C}]+@[^\s@.\p{C}]+(\.[^\s@.\p{C}]+)+$/u;

export const emailSchema = z
  .string()
  .max(1000, { abort: true, error: 'email' })
  .trim()
  .toLowerCase()
  .normalize()
  .refine((email) => email.length <= MAX_EMAIL_LENGTH && EMAIL.test(email), 'email')
  .meta({ description: 'Case and surrounding spaces do not matter.', examples: ['name@example.org'] });

export const signInSchema = z
  .object({
    email: emailSchema,
    code: z
      .string()
      .max(MAX_CODE_LENGTH)
      .optional()
      .describe('A device code or the recovery code. A known address needs one, unless `SIGN_IN=open`.'),
  })
  .meta({ examples: [{ email: 'name@example.org' }] });

export const recoverySchema = z.object({ recoveryCode: z.string().describe('Shown only this once.') });

export const sessionSchema = z
  .object({
    token: z.string().describe('Send it as `Authorization: Bearer TOKEN`.'),
    email: z.string(),
    recoveryCode: z.string().optional().describe('Only when this call made the profile.'),
  })
  .describe('Signed in.');

export const signOutQuerySchema = z.object({
  confirm: z.enum(['true', 'false']).optional().describe('`true` signs out even the last device.'),
});

export const profileSchema = z
  .object({
    email: z.string(),
    createdAt: timeSchema,
    devices: z.array(
      z.object({
        id: z.string(),
        name: z.string().describe('In English: "Firefox on Android".'),
        browser: z.string().optional().describe('If it is known.'),
        system: z.string().optional().describe('If it is known.'),
        signedInAt: timeSchema,
        current: z.boolean(),
      }),
    ),
  })
  .describe('The profile.');

export const deviceCodeSchema = z
  .object({ code: z.string(), expiresAt: timeSchema })
  .describe('A code that signs in one more device.');

export type SignIn = z.infer<typeof signInSchema>;
export type Session = z.infer<typeof sessionSchema>;
export type Profile = z.infer<typeof profileSchema>;
export type DeviceCode = z.infer<typeof deviceCodeSchema>;
export type Recovery = z.infer<typeof recoverySchema>;
