import { isPlayable } from '@/formats/record/summarise';
import type { GameSummary } from '@/formats/record/types';
import { durationText } from '@/lib/dates';
import { capitalised, counted } from '@/lib/words';
import { teamName, variantName } from '@/words/names';
import type { Say } from '@/words/words';

type Kind = GameSummary['kind'];

export function modeOf(say: Say, { kind, mode, level, daily, rules }: GameSummary): string {
  const variant = variantName(say, rules);
  if (kind === 'minesweeper') return variant;
  if (daily) return 'Daily puzzle';
  const names = {
    solo: 'Solo',
    versus: `Against ${capitalised(level ?? 'computer')}`,
    hotseat: 'Two players',
    online: 'Online',
  };
  return rules.kind === 'battleship' && rules.preset === 'classic'
    ? names[mode]
    : `${names[mode]}, ${variant}`;
}

/** Shots, or the time on a minefield. */
export const scoreText = (kind: Kind, score: number): string =>
  kind === 'minesweeper' ? durationText(score, 1) : String(Math.round(score * 10) / 10);

export function resultOf(say: Say, game: GameSummary): string {
  const { kind, mode, status, teams, winner = 0, score, cleared, moveCount, timedOut, abandoned } = game;
  if (abandoned) return `Abandoned after ${counted(moveCount, 'move')}`;
  if (status === 'playing')
    return `${isPlayable(game) ? 'In progress' : 'Unfinished'}, ${counted(moveCount, 'move')}`;
  if (timedOut) return `${capitalised(status)} on time`;
  if (status === 'lost') return mode === 'solo' && kind === 'battleship' ? 'Gave up' : 'Lost';
  const won = mode === 'hotseat' && teams ? `${teamName(say, teams[winner])} won` : 'Won';
  if (!cleared) return `${won} by resignation`;
  return `${won} in ${kind === 'minesweeper' ? scoreText(kind, score) : counted(score, 'shot')}`;
}
