import type { ListedGame } from '@/services/library/types';
import { libraryApi } from '@/store/api/library';
import { selectBoard } from '@/store/battleship/board';
import { selectPastGames } from '@/store/game/pastGames';
import { useAppSelector } from '@/store/hooks';
import { dailyRecordOf, type DailyRecord } from './streak';

/** Deleting today's game gives no second try, and only the library remembers that there was one. */
export const useDailyRecord = (games: readonly ListedGame[], today: string): DailyRecord =>
  dailyRecordOf(games, today, libraryApi.useIsDailyForfeitQuery(today).currentData);

/** The streak as it stood once the daily on screen was over. Practice has none. */
export function useStreak(): number {
  const { daily, practice } = useAppSelector(selectBoard);
  const games = useAppSelector(selectPastGames);
  return daily && games && !practice ? dailyRecordOf(games, daily).streak : 0;
}
