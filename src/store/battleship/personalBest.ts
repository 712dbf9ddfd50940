import { createSelector } from '@reduxjs/toolkit';
import { leagueOf, setsScore } from '@/formats/record/scores';
import { summarise } from '@/formats/record/summarise';
import { selectPastGames } from '@/store/game/pastGames';
import { selectBattleshipRecord, selectIsFromLink } from '@/store/game/record';
import { LATEST_ONLY } from '@/store/memoise';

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
