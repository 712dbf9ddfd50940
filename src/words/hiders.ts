import { CLASSIC } from '@/rules/battleship/presets';
import type { Hider, Rules } from '@/rules/battleship/types';
import { sentences, type Say } from './words';

/** What the odds assume of a fleet. People's habits were measured on the standard board alone. */
export function describeHider(say: Say, { width, height }: Rules, hider?: Hider | null): string {
  if (!hider || hider.kind === 'random') return say('hider.aboutRandom');
  const count = hider.past.length;
  if (hider.kind === 'admiral') return say('hider.aboutAdmiral', { count });
  const about = say('hider.aboutPerson', { count });
  return width === CLASSIC.width && height === CLASSIC.height
    ? about
    : sentences(about, say('hider.otherBoard'));
}
