import { useClock } from '@/components/useClock';
import { addDays, localDate } from '@/lib/dates';
import type { ListedGame } from '@/services/library/types';
import { libraryApi } from '@/store/api/library';
import { selectBoard } from '@/store/battleship/board';
import { selectPastGames } from '@/store/game/pastGames';
import { useAppSelector } from '@/store/hooks';

export interface DailyRecord {
  /** The attempt that counts, by date: the first, and never practice. */
  attempts: Map<string, ListedGame>;
  /** Days in a row on which the fleet was sunk. Today's puzzle breaks it only once it is given up or deleted. */
  streak: number;
  /** Whether today's one try is used up. */
  isOver: boolean;
}

/** It is worked out from the saved games, so it follows them through an import or a sync. */
export function dailyRecordOf(games: readonly ListedGame[], today: string, isForfeit = false): DailyRecord {
  const latestFirst = games
    .filter(({ daily, practice }) => daily && !practice)
    .sort((a, b) => b.createdAt - a.createdAt);
  const attempts = new Map(latestFirst.map((game) => [game.daily!, game]));
  const status = attempts.get(today)?.status;
  const isOver = status ? status !== 'playing' : isForfeit;
  return { attempts, isOver, streak: runEndingOn(attempts, isOver ? today : addDays(today, -1)) };
}

function runEndingOn(attempts: DailyRecord['attempts'], date: string): number {
  let days = 0;
  while (attempts.get(addDays(date, -days))?.cleared) days++;
  return days;
}

export const longestStreak = (attempts: DailyRecord['attempts']): number =>
  [...attempts.keys()]
    .filter((date) => !attempts.get(addDays(date, 1))?.cleared)
    .reduce((longest, lastDay) => Math.max(longest, runEndingOn(attempts, lastDay)), 0);

const CHECK_EVERY_MS = 1000;

/** Today's date, even on a page that was left open overnight. */
export const useToday = (): string => useClock(localDate, CHECK_EVERY_MS);

/** Deleting today's game gives no second try, and only the library remembers that there was one. */
export function useDailyRecord(
  games: readonly ListedGame[],
  today: string,
): DailyRecord & { isLoading: boolean } {
  const { currentData: isForfeit, isLoading } = libraryApi.useIsDailyForfeitQuery(today);
  return { ...dailyRecordOf(games, today, isForfeit), isLoading };
}

/** The streak as it stood once the daily on screen was over. Practice has none. */
export function useStreak(): number {
  const { daily, practice } = useAppSelector(selectBoard);
  const games = useAppSelector(selectPastGames);
  return daily && games && !practice ? dailyRecordOf(games, daily).streak : 0;
}
