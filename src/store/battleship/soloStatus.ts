import { createSelector } from '@reduxjs/toolkit';
import { counted, isolated } from '../../lib/words';
import type { IndexedGame } from '../../rules/battleship/gameIndex';
import { hitsBy, lastVolleyBy, shipsAfloat, winnerOf } from '../../rules/battleship/standing';
import { selectStep } from '../game/timeline';
import { LATEST_ONLY } from '../memoise';
import type { BoardState } from './board';
import { selectBoard } from './gameSelectors';
import { headlineOf, spellOut, volleyHeadline, type GameStatus } from './narration';
import { selectView } from './viewSelectors';

function soloGoal({ daily, challenge, rules }: BoardState): string {
  if (challenge?.shots) return `Beat ${isolated(challenge.name)}’s ${counted(challenge.shots, 'shot')}`;
  if (challenge) return `Find the fleet from ${isolated(challenge.name)}`;
  if (daily) return `Daily puzzle, ${daily}`;
  return rules.salvo ? 'Mark your targets, then fire' : 'Find the hidden fleet';
}

function soloStatus(view: IndexedGame, step: number, board: BoardState): GameStatus {
  const { rules } = view;
  const volley = lastVolleyBy(view, 0, step);
  const last = volley.at(-1);
  const afloat = `${counted(shipsAfloat(view, 1, step), 'ship')} afloat`;
  const score = `${counted(step, 'shot')} · ${counted(hitsBy(view, 0, step), 'hit')} · ${afloat}`;
  const spoken = spellOut(rules, volley);
  const winner = winnerOf(view, step);

  if (winner === 1) return { headline: 'You gave up', detail: score, result: 'lost' };
  if (!last) return { headline: soloGoal(board), detail: score };
  if (winner === 0) {
    const detail = `${headlineOf(rules, last)} · ${counted(hitsBy(view, 0), 'hit')}`;
    return {
      headline: `You won in ${counted(step, 'shot')}!`,
      detail: board.hinted ? `${detail} · with hints` : detail,
      spoken,
      result: 'won',
    };
  }
  return {
    headline: volleyHeadline(rules, volley),
    detail: score,
    spoken,
  };
}

export const selectSoloStatus = createSelector(
  [selectView, selectStep, selectBoard],
  soloStatus,
  LATEST_ONLY,
);
