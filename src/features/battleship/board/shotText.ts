import type { Rules, Shot } from '@/rules/battleship/types';
import { shipName } from '@/words/names';
import { sentences, type Say } from '@/words/words';

// Shots in words. These read only what a shooter was told.

export const OUTCOME_TONES = { miss: undefined, hit: 'warning', sunk: 'danger' };

const MOST_SINKINGS_NAMED = 3;

/** "miss", "hit", "hit cruiser" or "sunk cruiser". */
export const shotResult = (say: Say, rules: Rules, { outcome, ship }: Shot): string =>
  ship === undefined
    ? say('shot.result', { outcome })
    : say('shot.namedResult', { outcome, ship: shipName(say, rules.ships[ship].name) });

/** "Miss at B7", "Hit at B7" or "Cruiser sunk at B7". */
export const headlineOf = (say: Say, rules: Rules, { outcome, ship, cell }: Shot): string =>
  ship === undefined
    ? say('shot.headline', { outcome, cell })
    : say('shot.namedHeadline', {
        outcome,
        cell,
        ship: shipName(say, rules.ships[ship].name, outcome === 'sunk' ? 'heading' : 'sentence'),
      });

/** "2 hits, 3 misses, sunk cruiser". */
function tallyOf(say: Say, rules: Rules, volley: readonly Shot[]): string {
  const misses = volley.filter(({ outcome }) => outcome === 'miss').length;
  const sunk = volley
    .filter(({ outcome }) => outcome === 'sunk')
    .map(({ ship }) => shipName(say, rules.ships[ship!].name));
  const labels = [
    misses < volley.length && say('shot.hits', { count: volley.length - misses }),
    misses > 0 && say('shot.misses', { count: misses }),
    sunk.length > MOST_SINKINGS_NAMED
      ? say('shot.sunkCount', { count: sunk.length })
      : sunk.length > 0 && say('shot.sunkShips', { ships: say.list(sunk) }),
  ];
  return say.list(
    labels.filter((label) => label !== false),
    'commas',
  );
}

export const volleyHeadline = (say: Say, rules: Rules, volley: readonly Shot[]): string =>
  volley.length === 1 ? headlineOf(say, rules, volley[0]) : tallyOf(say, rules, volley);

/** "Captain fired at E10: miss." or, of a volley, "Captain: 2 hits, 3 misses." With no `team`, it says "You". */
export function moveSentence(say: Say, rules: Rules, team: string | null, volley: readonly Shot[]): string {
  if (volley.length > 1) {
    const tally = tallyOf(say, rules, volley);
    return team === null ? say('shot.yourVolley', { tally }) : say('shot.teamsVolley', { team, tally });
  }
  const shot = { cell: volley[0].cell, result: shotResult(say, rules, volley[0]) };
  return team === null ? say('shot.youFired', shot) : say('shot.teamFired', { team, ...shot });
}

/** Each shot of a volley, for the live region. */
export const spellOut = (say: Say, rules: Rules, volley: readonly Shot[]): string | undefined =>
  volley.length > 1
    ? sentences(
        ...volley.map((shot) =>
          say('shot.spoken', { cell: shot.cell, result: shotResult(say, rules, shot) }),
        ),
      )
    : undefined;
