import { createSelector } from '@reduxjs/toolkit';
import { counted } from '../../lib/words';
import type { IndexedGame } from '../../rules/battleship/gameIndex';
import { enemyOf } from '../../rules/battleship/players';
import {
  hitsBy,
  lastRunBy,
  lastVolleyBy,
  seatToMove,
  shipsAfloat,
  shotsBy,
  winnerOf,
} from '../../rules/battleship/standing';
import type { Seat } from '../../rules/battleship/types';
import { LATEST_ONLY } from '../memoise';
import { selectStep } from '../replay/timelineSelectors';
import type { BoardState } from './boardSlice';
import { selectBoard } from './gameSelectors';
import { headlineOf, moveSentence, spellOut, volleyHeadline } from './narration';
import { selectView, selectViewer } from './viewSelectors';

export interface GameStatus {
  headline: string;
  detail: string;
  spoken?: string;
  /** Set at the step where the game ends. */
  result?: 'won' | 'lost';
}

function soloGoal({ daily, challenge, rules }: BoardState): string {
  if (challenge?.shots) return `Beat ${challenge.name}’s ${counted(challenge.shots, 'shot')}`;
  if (challenge) return `Find the fleet from ${challenge.name}`;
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

function duelStatus(view: IndexedGame, step: number, viewer: Seat, { seats, mode }: BoardState): GameStatus {
  const { rules, shots, resigned } = view;
  const winner = winnerOf(view, step);
  const byName = mode === 'hotseat';
  const who = (seat: Seat): string => (seat === viewer && !byName ? 'You' : seats[seat].name);
  const lastSeat = shots[step - 1]?.seat ?? viewer;
  // A player saw each of their own shots land, but the enemy may have fired several since.
  const volleys = [enemyOf(lastSeat), lastSeat].map((seat) =>
    (seat === viewer ? lastVolleyBy : lastRunBy)(view, seat, step),
  );
  const told = volleys
    .filter((volley) => volley.length > 0)
    .map((volley) => moveSentence(rules, who(volley[0].seat), volley));
  const spoken = spellOut(rules, volleys[1]);

  if (winner !== null) {
    const won = winner === viewer || byName;
    const headline = won ? `${who(winner)} won!` : `You lost to ${who(winner)}`;
    const score = `${counted(hitsBy(view, winner), 'hit')} to ${hitsBy(view, enemyOf(winner))}`;
    const detail =
      resigned === null
        ? `${told.at(-1)} ${score}, in ${counted(shotsBy(view, winner), 'shot')}.`
        : `${who(resigned)} resigned, at ${score}.`;
    return { headline, detail, spoken, result: won ? 'won' : 'lost' };
  }

  const next = shots[step]?.seat ?? seatToMove(view);
  // On a shared device the shooter's ships are still on screen, so this must not invite the other to look.
  if (byName && next !== viewer && step > 0) {
    return {
      headline: volleyHeadline(rules, volleys[1]),
      detail: `${told.at(-1)} ${seats[next].name} is next.`,
      spoken,
    };
  }
  const headline = next === viewer ? `Your turn, ${seats[next].name}` : `${seats[next].name}’s turn`;
  const opening = rules.salvo ? 'Mark your targets, then fire.' : 'Choose a cell to fire at.';
  return { headline, detail: told.join(' ') || (next === viewer ? opening : 'No shots yet.'), spoken };
}

/** The message at the step on screen. It depends on nothing after that step. */
export const selectStatus = createSelector(
  [selectView, selectStep, selectViewer, selectBoard],
  (view, step, viewer, board): GameStatus =>
    view.solo ? soloStatus(view, step, board) : duelStatus(view, step, viewer ?? 0, board),
  LATEST_ONLY,
);
