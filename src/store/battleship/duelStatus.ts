import { createSelector } from '@reduxjs/toolkit';
import { counted, isolated } from '../../lib/words';
import type { IndexedGame } from '../../rules/battleship/gameIndex';
import { enemyOf } from '../../rules/battleship/players';
import {
  hitsBy,
  lastRunBy,
  lastVolleyBy,
  seatToMove,
  shotsBy,
  winnerOf,
} from '../../rules/battleship/standing';
import type { Seat } from '../../rules/battleship/types';
import { selectStep } from '../game/timeline';
import { LATEST_ONLY } from '../memoise';
import type { BoardState } from './board';
import { selectBoard } from './gameSelectors';
import { moveSentence, spellOut, volleyHeadline, type GameStatus } from './narration';
import { selectView, selectViewer } from './viewSelectors';

/** A phone cuts a headline's end, which for a longer name would be the word "turn". */
const LONGEST_LEADING_NAME = 16;

const turnOf = (name: string): string =>
  name.length > LONGEST_LEADING_NAME ? `Their turn: ${isolated(name)}` : `${isolated(name)}’s turn`;

function duelStatus(view: IndexedGame, step: number, viewer: Seat, { seats, mode }: BoardState): GameStatus {
  const { rules, shots, resigned } = view;
  const winner = winnerOf(view, step);
  const byName = mode === 'hotseat';
  const who = (seat: Seat): string => (seat === viewer && !byName ? 'You' : isolated(seats[seat].name));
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
      detail: `${told.at(-1)} ${isolated(seats[next].name)} is next.`,
      spoken,
    };
  }
  const headline = next === viewer ? `Your turn, ${isolated(seats[next].name)}` : turnOf(seats[next].name);
  const opening = rules.salvo ? 'Mark your targets, then fire.' : 'Choose a cell to fire at.';
  return { headline, detail: told.join(' ') || (next === viewer ? opening : 'No shots yet.'), spoken };
}

export const selectDuelStatus = createSelector(
  [selectView, selectStep, selectViewer, selectBoard],
  (view, step, viewer, board) => duelStatus(view, step, viewer ?? 0, board),
  LATEST_ONLY,
);
