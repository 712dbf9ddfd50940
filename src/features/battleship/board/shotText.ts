import { capitalised, counted, isolated, percent, withArticle } from '@/lib/words';
import type { Rules, Shot } from '@/rules/battleship/types';

// Shots in words. These read only what a shooter was told.

export const OUTCOME_TONES = { miss: undefined, hit: 'warning', sunk: 'danger' };

/** The message at one step. It depends on nothing after that step. */
export interface GameStatus {
  /** The headline's opening words, when they tell of a sinking. */
  lead?: string;
  headline: string;
  detail: string;
  spoken?: string;
  /** Set at the step where the game ends. */
  result?: 'won' | 'lost';
}

const MOST_SINKINGS_NAMED = 3;

const shipOf = (rules: Rules, { ship }: Shot): string | null =>
  ship === undefined ? null : isolated(rules.ships[ship].name);

/** "miss", "hit", "hit cruiser" or "sunk cruiser". */
export const shotResult = (rules: Rules, shot: Shot): string =>
  [shot.outcome, shipOf(rules, shot)].join(' ').trim();

/** "Miss at B7", "Hit at B7" or "Sunk the cruiser at B7". */
export function headlineOf(rules: Rules, shot: Shot): string {
  const verb = { miss: 'Miss', hit: 'Hit', sunk: 'Sunk' }[shot.outcome];
  const ship = shipOf(rules, shot);
  return ship === null ? `${verb} at ${shot.cell}` : `${verb} the ${ship} at ${shot.cell}`;
}

/** "2 hits, 3 misses, sunk cruiser". */
function tallyOf(rules: Rules, volley: readonly Shot[]): string {
  const misses = volley.filter((shot) => shot.outcome === 'miss').length;
  const sinkings = volley.filter((shot) => shot.outcome === 'sunk');
  return [
    misses < volley.length && counted(volley.length - misses, 'hit'),
    misses > 0 && counted(misses, 'miss', 'misses'),
    sinkings.length > MOST_SINKINGS_NAMED
      ? `${sinkings.length} sunk`
      : sinkings.length > 0 && `sunk ${sinkings.map((shot) => shipOf(rules, shot)).join(' and ')}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export const volleyHeadline = (rules: Rules, volley: readonly Shot[]): string =>
  volley.length === 1 ? headlineOf(rules, volley[0]) : tallyOf(rules, volley);

/** "a 34% shot", "an 80% shot" or "a sure shot". */
function chanceText(chance: number): string {
  const figure = percent(chance);
  return figure === '100%' ? 'a sure shot' : withArticle(`${figure} shot`);
}

/** "Cruiser sunk, on a 34% shot" or "Your cruiser sunk at H2", if any of these shots sank a ship. */
export function sinkingHeadline(
  rules: Rules,
  volley: readonly Shot[],
  { own = false, chance = null }: { own?: boolean; chance?: number | null },
): Pick<GameStatus, 'lead' | 'headline'> | null {
  const sinkings = volley.filter(({ outcome }) => outcome === 'sunk');
  if (sinkings.length === 0) return null;
  const [{ ship, cell }] = sinkings;
  if (sinkings.length > 1) {
    const ships = own ? 'of your ships' : 'ships';
    return { lead: `${sinkings.length} ${ships} sunk`, headline: ' in one turn' };
  }
  const { name } = rules.ships[ship!];
  return {
    lead: `${own ? `Your ${isolated(name)}` : isolated(capitalised(name))} sunk`,
    headline: chance === null ? ` at ${cell}` : `, on ${chanceText(chance)}`,
  };
}

/** "Captain fired at E10: miss." or, of a volley, "Captain: 2 hits, 3 misses." */
export const moveSentence = (rules: Rules, shooter: string, volley: readonly Shot[]): string =>
  volley.length === 1
    ? `${isolated(shooter)} fired at ${volley[0].cell}: ${shotResult(rules, volley[0])}.`
    : `${isolated(shooter)}: ${tallyOf(rules, volley)}.`;

/** Each shot of a volley, for the live region. */
export const spellOut = (rules: Rules, volley: readonly Shot[]): string | undefined =>
  volley.length > 1 ? volley.map((shot) => `${shot.cell}, ${shotResult(rules, shot)}.`).join(' ') : undefined;
