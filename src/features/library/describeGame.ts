import { isPlayable } from '@/formats/record/summarise';
import type { GameSummary } from '@/formats/record/types';
import { isOnlyInCampaign } from '@/rules/battleship/players';
import { durationText } from '@/words/figures';
import { teamName, variantName } from '@/words/names';
import type { Say } from '@/words/words';

export function modeOf(say: Say, { kind, mode, level, daily, rules }: GameSummary): string {
  const variant = variantName(say, rules);
  if (kind === 'minesweeper') return variant;
  if (daily) return say('games.mode.daily');
  const name =
    mode === 'versus' && level
      ? say('games.mode.level', { level: say(`level.${level}`) })
      : say(`games.mode.${mode}`);
  const isClassic = rules.kind === 'battleship' && rules.preset === 'classic';
  return isClassic || isOnlyInCampaign(level) ? name : say('games.mode.withRules', { mode: name, variant });
}

/** Of a finished game that is not the player's to win or lose: somebody's replay, or one of two at this device. */
function othersResult(say: Say, { status, teams, winner, score, cleared, timedOut }: GameSummary): string {
  if (!teams)
    return cleared
      ? say('minePicture.won', { time: durationText(say, score, 'tenths') })
      : say('games.result.hitMine');
  const team = teamName(say, teams[winner ?? 0], 'heading');
  if (cleared) return say('games.result.teamWon', { team, shots: score });
  if (winner === undefined) return say('solo.teamGaveUp', { team });
  // A summary has the score of only one side, and says how the game ended only if that side won.
  return say(status === 'won' && !timedOut ? 'games.result.teamWonByResignation' : 'games.result.winner', {
    team,
  });
}

export function resultOf(say: Say, game: GameSummary): string {
  const { kind, mode, status, score, cleared, moveCount: moves } = game;
  if (game.abandoned) return say('games.result.abandoned', { moves });
  if (status === 'playing')
    return say(isPlayable(game) ? 'games.result.playing' : 'games.result.unfinished', { moves });
  if (game.shared || mode === 'hotseat') return othersResult(say, game);
  if (game.timedOut) return say(`games.result.${status}OnTime`);
  if (status === 'lost')
    return say(mode === 'solo' && kind === 'battleship' ? 'games.result.gaveUp' : 'games.result.lost');
  if (kind === 'minesweeper')
    return say('games.result.wonInTime', { time: durationText(say, score, 'tenths') });
  return cleared ? say('games.result.won', { shots: score }) : say('games.result.wonByResignation');
}
