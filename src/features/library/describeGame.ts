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

export function resultOf(say: Say, game: GameSummary): string {
  const {
    kind,
    mode,
    status,
    teams,
    winner = 0,
    score,
    cleared,
    moveCount: moves,
    timedOut,
    abandoned,
  } = game;
  if (abandoned) return say('games.result.abandoned', { moves });
  if (status === 'playing')
    return say(isPlayable(game) ? 'games.result.playing' : 'games.result.unfinished', { moves });
  if (timedOut) return say(`games.result.${status}OnTime`);
  if (status === 'lost')
    return say(mode === 'solo' && kind === 'battleship' ? 'games.result.gaveUp' : 'games.result.lost');
  if (kind === 'minesweeper')
    return say('games.result.wonInTime', { time: durationText(say, score, 'tenths') });
  if (mode === 'hotseat' && teams) {
    const team = teamName(say, teams[winner]);
    return say(cleared ? 'games.result.teamWon' : 'games.result.teamWonByResignation', {
      team,
      shots: score,
    });
  }
  return cleared ? say('games.result.won', { shots: score }) : say('games.result.wonByResignation');
}
