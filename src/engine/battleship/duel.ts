// Every pair of some contestants plays so many games, and what their wins show.
import { meanOverGroups, range, sum } from '@/lib/lists';
import { SEATS } from '@/rules/battleship/players';
import type { HiderKind, PerSeat, Rules } from '@/rules/battleship/types';
import { playGame, seedsOf, type Contestant, type Refereed } from './referee';

interface Duel {
  rules: Rules;
  seed: number;
  /** For each pair. */
  games: number;
  /** A pair meets afresh after so many games. */
  series?: number;
}

export interface DuelGame extends Refereed {
  /** Who had each seat, by their places in the list. */
  pair: PerSeat<number>;
  /** Among that pair's games, from 0. */
  number: number;
}

export const pairsOf = (count: number): PerSeat<number>[] =>
  range(count).flatMap((first) =>
    range(count)
      .slice(first + 1)
      .map((second): PerSeat<number> => [first, second]),
  );

/** `hides` is what a level takes each one's fleets for. */
export async function* playDuel(
  entrants: readonly { contestant: Contestant; hides: HiderKind }[],
  { rules, seed, games, series = games }: Duel,
): AsyncGenerator<DuelGame> {
  for (const pair of pairsOf(entrants.length)) {
    const [first, second] = pair.map((place) => entrants[place]);
    for (let number = 0; number < games; number++) {
      if (number % series === 0) {
        first.contestant.meet(second.hides);
        second.contestant.meet(first.hides);
      }
      const refereed = await playGame([first.contestant, second.contestant], {
        rules,
        solo: false,
        firstSeat: SEATS[number % 2],
        seeds: [seedsOf(seed, ...pair, number, 0), seedsOf(seed, ...pair, number, 1)],
      });
      yield { ...refereed, pair, number };
    }
  }
}

const DEVIATIONS_FOR_95 = 1.96;

/**
 * Wilson's 95% interval for the share of games won, from a 1 or a 0 for each game of each series. Where the series
 * differ by more than chance, their games are alike, and count as fewer.
 */
export function winInterval(bySeries: readonly number[][]): [least: number, most: number] {
  const played = sum(bySeries.map(({ length }) => length));
  const { mean, standardError } = meanOverGroups(bySeries);
  const variance = mean * (1 - mean);
  const isGrouped = standardError && bySeries.length < played;
  const games = isGrouped ? Math.min(played, variance / standardError ** 2) : played;
  const pull = DEVIATIONS_FOR_95 ** 2 / games;
  const reach = DEVIATIONS_FOR_95 * Math.sqrt((variance + pull / 4) / games);
  const bound = (side: number): number => (mean + pull / 2 + side * reach) / (1 + pull);
  return [mean === 0 ? 0 : bound(-1), mean === 1 ? 1 : bound(1)];
}
