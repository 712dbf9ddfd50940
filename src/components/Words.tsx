import { createContext, createElement, Fragment, use, type ReactNode } from 'react';
import { ENGLISH } from '@/words/languages';
import type { MessageId, RichValues, Say } from '@/words/words';

export const SayContext = createContext(ENGLISH.say);

/** The page's words: `say('home.play')`. */
export const useSay = (): Say => use(SayContext);

const bold = (inside: ReactNode): ReactNode => <b>{inside}</b>;

/** A message with markup in it. Each tag other than `<b>` is given a function among the values. */
export function Sentence<Id extends MessageId>({
  id,
  values,
}: {
  id: Id;
  values: RichValues<Id, ReactNode>;
}): ReactNode {
  const parts = useSay().lookUp<ReactNode>(id, { b: bold, ...values });
  // Spread, since the parts of a sentence have no keys.
  return createElement(Fragment, null, ...[parts].flat());
}
