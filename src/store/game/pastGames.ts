import { createSelector } from '@reduxjs/toolkit';
import { nearestLevel, shotsLostByLevel } from '@/engine/battleship/review/reportCard';
import { leagueOf, minefieldVariant, setsScore, summarise, variantKey } from '@/formats/record/summarise';
import { meanOf } from '@/lib/lists';
import type { Level } from '@/rules/battleship/players';
import type { FieldSetup } from '@/rules/minesweeper/types';
import type { ListedGame } from '@/services/library/types';
import { libraryApi } from '@/store/api/library';
import { LATEST_ONLY } from '@/store/memoise';
import { selectMinefield } from '@/store/minesweeper/minefield';
import { subscription } from '@/store/questions';
import type { RootState } from '@/store/types';
import { selectBattleshipRecord, selectIsFromLink } from './record';
import { selectIsGameOpen } from './screen';
import { selectIsFinished } from './selectors';

const { allGames } = libraryApi.endpoints;

const selectAllGames = allGames.select();

/** The library's games while a finished one is on screen, for its rank, a personal best or a streak. */
export const selectPastGames = (state: RootState): ListedGame[] | undefined => selectAllGames(state).data;

export const pastGamesQuestion = subscription(
  (state) => (selectIsGameOpen(state) && selectIsFinished(state) ? 'result' : null),
  () => allGames.initiate(),
);

interface PersonalBest {
  /** The fewest shots of any other such game. */
  shots: number;
  /** Whether this game took fewer still. */
  isBeaten: boolean;
}

/** For the finished battle on screen, if it is one player's own and they have won another like it. */
export const selectPersonalBest = createSelector(
  [selectBattleshipRecord, selectPastGames, selectIsFromLink],
  (checked, games, isFromLink): PersonalBest | null => {
    if (!checked || !games || isFromLink || checked.record.mode === 'hotseat') return null;
    const own = summarise(checked);
    const shots = games
      .filter((game) => game.id !== own.id && setsScore(game) && leagueOf(game) === leagueOf(own))
      .reduce((fewest, { score }) => Math.min(fewest, score), Infinity);
    return shots === Infinity ? null : { shots, isBeaten: setsScore(own) && own.score < shots };
  },
  LATEST_ONLY,
);

/** One way of playing loses anything from 2 to 15 shots in a game, so a level takes several. */
const WINS_FOR_A_LEVEL = { fewest: 5, most: 10 };

/** Whom the player has shot like, in their latest unassisted wins under the rules of the battle on screen. */
export const selectRecentLevel = createSelector(
  [selectBattleshipRecord, selectPastGames],
  (checked, games): { level: Level; wins: number } | null => {
    const levels = checked && shotsLostByLevel(checked.game.rules);
    if (!levels || !games) return null;
    const rules = variantKey(summarise(checked).rules);
    const losses = games
      .filter((game) => setsScore(game) && game.mode !== 'hotseat' && variantKey(game.rules) === rules)
      .sort((a, b) => b.playedAt - a.playedAt)
      .flatMap(({ shotsLost }) => shotsLost ?? [])
      .slice(0, WINS_FOR_A_LEVEL.most);
    if (losses.length < WINS_FOR_A_LEVEL.fewest) return null;
    return { level: nearestLevel(levels, meanOf(losses).mean), wins: losses.length };
  },
  LATEST_ONLY,
);

/** The unassisted wins on such a field, fastest first. */
export const bestTimes = (
  games: ListedGame[],
  field: Pick<FieldSetup, 'rules' | 'dealer' | 'imported'>,
): ListedGame[] =>
  games
    .filter((game) => variantKey(game.rules) === variantKey(minefieldVariant(field)))
    .filter(setsScore)
    .sort((a, b) => a.score - b.score);

/** The player's other wins on a field like the one on screen, fastest first, once the library has answered. */
export const selectOtherWins = createSelector(
  [selectPastGames, selectMinefield],
  (games, own) => games && own && bestTimes(games, own).filter(({ id }) => id !== own.id),
  LATEST_ONLY,
);
