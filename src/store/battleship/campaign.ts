import { createSelector } from '@reduxjs/toolkit';
import { battleshipVariant, summarise, variantKey } from '@/formats/record/summarise';
import { sum } from '@/lib/lists';
import { CAMPAIGN, habitOf, STAGE_IDS, WELL_CHOSEN, type StageId } from '@/rules/battleship/campaign';
import type { HabitName } from '@/rules/battleship/habits';
import type { ListedGame } from '@/services/library/types';
import { fromServices } from '@/store/api/api';
import { libraryApi } from '@/store/api/library';
import { selectPastGames } from '@/store/game/pastGames';
import { selectBattleshipRecord, selectIsFromLink } from '@/store/game/record';
import { LATEST_ONLY } from '@/store/memoise';

// The campaign stores nothing of its own. How far a player has got is read from their saved games.

export const campaignApi = libraryApi.injectEndpoints({
  endpoints: (build) => ({
    nameHabit: build.mutation<unknown, { gameId: string; habit: HabitName }>({
      queryFn: fromServices(({ library }, { gameId, habit }) => library.noteGuess(gameId, habit)),
    }),
  }),
});

export const STARS = ['win', 'habit', 'shots'] as const;

/** Fewer than the answers, so that trying each in turn earns nothing. */
export const GUESSES = 2;

/** How a player stands with one opponent. */
export interface Standing {
  id: StageId;
  isOpen: boolean;
  stars: Record<(typeof STARS)[number], boolean>;
  wrongGuesses: HabitName[];
  /** It was named, or else told once the guesses had run out. */
  isHabitKnown: boolean;
  /** The game that ended last, and the last that has not ended. */
  latest?: ListedGame;
  unfinished?: ListedGame;
}

/** The Admiral plays under any rules, and only those of the campaign count. */
const isGameOf = (id: StageId, game: ListedGame): boolean =>
  game.level === id &&
  !game.practice &&
  variantKey(game.rules) === variantKey(battleshipVariant(CAMPAIGN[id].rules));

function standingIn(id: StageId, games: ListedGame[], isOpen: boolean): Standing {
  const wins = games.filter(({ status }) => status === 'won');
  const guesses = games.flatMap(({ guess }) => guess ?? []);
  const wrongGuesses = guesses.filter((guess) => guess !== habitOf(id));
  const isNamed = guesses.includes(habitOf(id)) && wrongGuesses.length < GUESSES;
  return {
    id,
    isOpen,
    stars: {
      win: wins.length > 0,
      habit: isNamed,
      shots: wins.some(({ hinted, accuracy }) => !hinted && (accuracy ?? 0) >= WELL_CHOSEN),
    },
    wrongGuesses,
    isHabitKnown: isNamed || wrongGuesses.length >= GUESSES,
    latest: games.find(({ status }) => status !== 'playing'),
    unfinished: games.find(({ status }) => status === 'playing'),
  };
}

/** From the player's own games, as `listOwn` gives them: latest first, and with no one else's replays. */
export function standingsOf(games: readonly ListedGame[]): Standing[] {
  const byStage = STAGE_IDS.map((id) => games.filter((game) => isGameOf(id, game)));
  // Deleting an old game shuts no one out again. The Admiral can be met outside the campaign, so that opens nothing.
  const reached = Math.max(
    ...byStage.map((own, place) =>
      own.length === 0 || STAGE_IDS[place] === 'admiral'
        ? 0
        : place + Number(own.some(({ status }) => status === 'won')),
    ),
  );
  return STAGE_IDS.map((id, place) =>
    standingIn(id, place <= reached ? byStage[place] : [], place <= reached),
  );
}

export const starCountOf = (standings: readonly Standing[]): number =>
  sum(standings.map(({ stars }) => STARS.filter((star) => stars[star]).length));

/** The furthest open opponent, until the last is beaten. */
export function nextOf(standings: readonly Standing[]): Standing | undefined {
  const furthest = standings.filter(({ isOpen }) => isOpen).at(-1);
  return furthest?.stars.win ? undefined : furthest;
}

/** Only the latest game takes a guess, so that a second guess comes after a second look. */
export const gameToGuessIn = ({ isHabitKnown, latest }: Standing): string | undefined =>
  isHabitKnown || latest?.guess ? undefined : latest?.id;

interface CampaignResult {
  standing: Standing;
  /** Where a win leads. After a loss, the thing to do is to play again. */
  lead: { to: 'habit' | 'next' | 'stars'; id: StageId } | null;
}

/** What the finished game on screen means for the campaign, if it is the latest against one of its opponents. */
export const selectCampaignResult = createSelector(
  [selectBattleshipRecord, selectPastGames, selectIsFromLink],
  (checked, games, isFromLink): CampaignResult | null => {
    if (!checked || !games || isFromLink) return null;
    // The list may not have heard of the last move yet, but only it has the review's rating.
    const game = { ...games.find(({ id }) => id === checked.record.id), ...summarise(checked) };
    const standings = standingsOf([game, ...games.filter(({ id }) => id !== game.id)]);
    const standing = standings.find(({ latest }) => latest === game);
    if (!standing) return null;
    if (game.status !== 'won') return { standing, lead: null };
    if (gameToGuessIn(standing)) return { standing, lead: { to: 'habit', id: standing.id } };
    const next = nextOf(standings);
    return { standing, lead: next ? { to: 'next', id: next.id } : { to: 'stars', id: standing.id } };
  },
  LATEST_ONLY,
);
