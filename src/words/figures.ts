import type { Say } from './words';

/** A chance, such as "12%" or "0.4%". It says 0% or 100% only for a certainty. */
export function percentText(say: Say, chance: number, style: 'signs' | 'words' = 'signs'): string {
  if (chance > 0.99 && chance < 1) return say(`figure.over.${style}`, { chance: 0.99 });
  if (chance > 0 && chance < 0.0001) return say(`figure.under.${style}`, { chance: 0.0001 });
  // On a large board every chance is small, and the first digit is what tells them apart.
  if (chance > 0 && chance < 0.01) return say('figure.smallChance', { chance });
  return say('figure.chance', { chance: Math.round(100 * Math.max(0, Math.min(1, chance))) / 100 });
}

/** "12.34 s", as players count, until that stops being readable: "16 min 40 s", "2 h 5 min", "12 days". */
export function durationText(
  say: Say,
  milliseconds: number,
  precision: 'exact' | 'tenths' | 'whole' = 'exact',
): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (seconds < 1000)
    return say(`figure.seconds.${precision}`, {
      seconds: precision === 'whole' ? seconds : milliseconds / 1000,
    });
  if (hours === 0) return say('figure.minutes', { minutes, seconds: seconds % 60 });
  if (hours < 100) return say('figure.hours', { hours, minutes: minutes % 60 });
  return say('figure.days', { days: Math.floor(hours / 24) });
}

/** A countdown: "2:41", or whole hours while there are any. */
export function clockText(say: Say, seconds: number): string {
  if (seconds >= 3600) return say('matchBar.hours', { hours: Math.floor(seconds / 3600) });
  return say('matchBar.minutes', { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}
