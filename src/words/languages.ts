import { english } from './en';
import { createSay, type Say } from './words';

export interface Language {
  /** For `<html>`. */
  lang: string;
  dir: 'ltr' | 'rtl';
  say: Say;
}

/** British, for its lists and dates. */
export const ENGLISH: Language = { lang: 'en', dir: 'ltr', say: createSay('en-GB', english) };

const PSEUDO = 'ar-XB';

/** The language for a browser that asks for these. */
export async function loadLanguage(wanted: readonly string[]): Promise<Language> {
  if (!wanted.includes(PSEUDO)) return ENGLISH;
  const { default: messages } = await import('./pseudo');
  return { lang: PSEUDO, dir: 'rtl', say: createSay(PSEUDO, messages) };
}
