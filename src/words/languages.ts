import { LATIN_COLUMNS } from '@/lib/coordinates';
import { english } from './en';
import { createSay, type Catalogue, type Say } from './words';

/** What a file in `translations/` gives the page. */
export interface Translation {
  direction: 'ltr' | 'rtl';
  /** The 26 letters that name a board's columns, where players do not use A to Z. */
  columns?: string;
  messages: Partial<Catalogue>;
}

interface Language {
  /** For `<html>`. */
  lang: string;
  dir: Translation['direction'];
  /** The letters that this language has for columns, even if the player has turned them off. */
  ownColumns?: string;
  say: Say;
}

/** British, for its lists and dates. */
export const ENGLISH: Language = { lang: 'en', dir: 'ltr', say: createSay('en-GB', english) };

/** A message that the translation lacks is said in English. */
export function languageOf(lang: string, translation: Translation, usesOwnColumns: boolean): Language {
  const { direction: dir, columns: ownColumns, messages } = translation;
  const columns = (usesOwnColumns && ownColumns) || LATIN_COLUMNS;
  // The digits of cells are 0 to 9 in every language, so every other number's are too.
  const say = createSay(`${lang}-u-nu-latn`, { ...english, ...messages }, columns);
  return { lang, dir, ownColumns, say };
}

/** `es-MX` and `es` are written alike, and so are `zh-CN` and `zh-Hans`, but not `zh-TW`. */
function writingOf(tag: string): string {
  const { language, script } = new Intl.Locale(tag).maximize();
  return `${language}-${script}`;
}

/** A browser may give a tag that `Intl` refuses, such as `en-US@posix` or `C`. */
const WELL_FORMED = /^[a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2})?\b/i;

/** The first of the wanted languages that is on offer, or else English. */
export function chooseLanguage(wanted: readonly string[], offered: readonly string[]): string {
  for (const tag of wanted.flatMap((each) => WELL_FORMED.exec(each) ?? [])) {
    const match = offered.includes(tag) ? tag : offered.find((each) => writingOf(each) === writingOf(tag));
    if (match) return match;
  }
  return ENGLISH.lang;
}
