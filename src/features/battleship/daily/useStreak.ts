import { selectBoard } from '../../../store/battleship/selectors';
import { selectPastGames } from '../../../store/game/pastGames';
import { useAppSelector } from '../../../store/hooks';
import { dailyRecordOf } from './streak';

/** The streak as it stood once the daily on screen was over. Practice has none. */
export function useStreak(): number {
  const { daily, practice } = useAppSelector(selectBoard);
  const games = useAppSelector(selectPastGames);
  return daily && games && !practice ? dailyRecordOf(games, daily).streak : 0;
}
