import { createContext, use, useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { Alert } from '@/components/Alert';
import { Switch } from '@/components/Switch';
import { SayContext, useSay } from '@/components/Words';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectLanguage, selectUsesOwnColumns, settingsChanged } from '@/store/settings';
import { chooseLanguage, ENGLISH, languageOf, type Translation } from '@/words/languages';
import styles from './MenuDialog.module.less';

/** Each translation's tag and its own name for itself. The build reads them from `words/translations/`. */
declare const TRANSLATION_NAMES: Record<string, string>;

const NAMES = { [ENGLISH.lang]: 'English', ...TRANSLATION_NAMES };
const PSEUDO = 'ar-XB';
const OFFERED = [...Object.keys(NAMES), PSEUDO];

const fetchTranslation = (tag: string): Promise<{ default: Translation }> =>
  tag === PSEUDO ? import('@/words/pseudo') : import(`@/words/translations/${tag}.json`);

interface Fetched {
  tag: string;
  /** `null` if it could not be fetched. */
  translation: Translation | null;
}

const LanguageState = createContext<{ ownColumns?: string; hasFailed: boolean }>({ hasFailed: false });

/** Gives the page its words. The last language stays on screen until the next has come. */
export function InLanguage({ children }: { children: ReactNode }): ReactNode {
  const chosen = useAppSelector(selectLanguage);
  const usesOwnColumns = useAppSelector(selectUsesOwnColumns);
  const tag = useMemo(() => chooseLanguage(chosen ? [chosen] : navigator.languages, OFFERED), [chosen]);
  const isEnglish = tag === ENGLISH.lang;
  const [fetched, setFetched] = useState<Fetched | null>(isEnglish ? { tag, translation: null } : null);

  useEffect(() => {
    if (isEnglish) return;
    let isWanted = true;
    const keep = (translation: Translation | null): unknown => isWanted && setFetched({ tag, translation });
    fetchTranslation(tag).then(
      (file) => keep(file.default),
      () => keep(null),
    );
    return () => void (isWanted = false);
  }, [tag, isEnglish]);

  const { lang, dir, ownColumns, say } = useMemo(
    () =>
      fetched?.translation && !isEnglish
        ? languageOf(fetched.tag, fetched.translation, usesOwnColumns)
        : ENGLISH,
    [fetched, isEnglish, usesOwnColumns],
  );

  useLayoutEffect(() => {
    Object.assign(document.documentElement, { lang, dir });
    const manifest = lang in TRANSLATION_NAMES ? `manifest.${lang}.webmanifest` : 'manifest.webmanifest';
    document.querySelector('link[rel="manifest"]')?.setAttribute('href', manifest);
  }, [lang, dir]);

  const hasFailed = !isEnglish && fetched?.tag === tag && !fetched.translation;
  return (
    <SayContext value={say}>
      <LanguageState value={{ ownColumns, hasFailed }}>{fetched && children}</LanguageState>
    </SayContext>
  );
}

export function LanguageChoice(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const chosen = useAppSelector(selectLanguage);
  const usesOwnColumns = useAppSelector(selectUsesOwnColumns);
  const { ownColumns, hasFailed } = use(LanguageState);
  return (
    <>
      <div className={styles.language}>
        <label htmlFor="language">{say('menu.language')}</label>
        <select
          id="language"
          value={chosen ?? ''}
          onChange={({ target }) => dispatch(settingsChanged({ language: target.value || null }))}
        >
          <option value="">{say('menu.language.browser')}</option>
          {Object.entries(NAMES).map(([tag, name]) => (
            <option key={tag} value={tag} lang={tag} translate="no">
              {name}
            </option>
          ))}
        </select>
      </div>
      {hasFailed && <Alert>{say('menu.language.notFetched')}</Alert>}
      {ownColumns && (
        <Switch
          label={say('menu.ownColumns', { first: ownColumns[0], tenth: ownColumns[9] })}
          checked={usesOwnColumns}
          onChange={(checked) => dispatch(settingsChanged({ ownColumns: checked }))}
        />
      )}
    </>
  );
}
