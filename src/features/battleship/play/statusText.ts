import { ENGLISH } from '@/words/languages';
import type { GameStatus } from './sinkingStatus';
import { createSelector } from '@reduxjs/toolkit';
import { headlineOf, moveSentence, spellOut, volleyHeadline } from '@/features/battleship/board/shotText';
import { cellNamed } from '@/lib/coordinates';
import { counted, isolated, percent } from '@/lib/words';
import type { IndexedGame } from '@/rules/battleship/gameIndex';
import { enemyOf } from '@/rules/battleship/players';
import {
  hitsBy,
  lastRunBy,
  lastVolleyBy,
  seatToMove,
  shipsAfloat,
  shotsBy,
  winnerOf,
} from '@/rules/battleship/standing';
import type { Seat } from '@/rules/battleship/types';
import { selectBoard, selectBoardSize, selectIsDaily, type BoardState } from '@/store/battleship/board';
import { selectHint, selectIsHintFresh } from '@/store/battleship/hint';
import { selectReportCard } from '@/store/battleship/review';
import { selectView, selectViewer } from '@/store/battleship/viewer';
import { selectIsFromLink } from '@/store/game/record';
import { selectStep, selectWhatIf } from '@/store/game/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import type { RootState } from '@/store/types';

const { say } = ENGLISH;

function soloGoal({ daily, challenge, options }: BoardState): string {
  if (challenge?.shots) return `Beat ${isolated(challenge.name)}’s ${counted(challenge.shots, 'shot')}`;
  if (challenge) return `Find the fleet from ${isolated(challenge.name)}`;
  if (daily) return `Daily puzzle, ${daily}`;
  return options.salvo ? 'Mark your targets, then fire' : 'Find the hidden fleet';
}

/** The shots that the player's own daily lost to choices, once its fleet is sunk and it is reviewed. */
function selectDailyScore(state: RootState): number | null {
  const card =
    selectIsDaily(state) && !selectIsFromLink(state) && !selectWhatIf(state) && selectReportCard(state);
  return card && card.won ? card.ledger.cost : null;
}

function soloStatus(
  view: IndexedGame,
  step: number,
  board: BoardState,
  isFromLink: boolean,
  dailyScore: number | null,
): GameStatus {
  const { rules } = view;
  const volley = lastVolleyBy(view, 0, step);
  const last = volley.at(-1);
  const afloat = `${counted(shipsAfloat(view, 1, step), 'ship')} afloat`;
  const score = `${counted(step, 'shot')} · ${counted(hitsBy(view, 0, step), 'hit')} · ${afloat}`;
  const spoken = spellOut(say, rules, volley);
  const winner = winnerOf(view, step);

  const player = isFromLink ? isolated(board.seats[0].name) : 'You';

  if (winner === 1) return { headline: `${player} gave up`, detail: score, result: 'lost' };
  if (!last) return { headline: soloGoal(board), detail: score };
  if (winner === 0) {
    const [headline, detail] =
      dailyScore === null
        ? [
            `${player} won in ${counted(step, 'shot')}!`,
            `${headlineOf(say, rules, last)} · ${counted(hitsBy(view, 0), 'hit')}`,
          ]
        : [
            `${board.practice ? 'Practice' : 'Daily'} score: ${dailyScore.toFixed(1)}`,
            `Shots lost to your choices, so lower is better · ${counted(step, 'shot')} fired`,
          ];
    return {
      headline,
      detail: board.hinted ? `${detail} · with hints` : detail,
      spoken,
      result: 'won',
    };
  }
  return {
    headline: volleyHeadline(say, rules, volley),
    detail: score,
    spoken,
  };
}

export const selectSoloStatus = createSelector(
  [selectView, selectStep, selectBoard, selectIsFromLink, selectDailyScore],
  soloStatus,
  LATEST_ONLY,
);

/** A phone cuts a headline's end, which for a longer name would be the word "turn". */
const LONGEST_LEADING_NAME = 16;

const turnOf = (name: string): string =>
  name.length > LONGEST_LEADING_NAME ? `Their turn: ${isolated(name)}` : `${isolated(name)}’s turn`;

function duelStatus(
  view: IndexedGame,
  step: number,
  viewer: Seat,
  { seats, mode, timedOut }: BoardState,
  isFromLink: boolean,
): GameStatus {
  const { rules, shots, resigned } = view;
  const winner = winnerOf(view, step);
  // Whoever opens a link may be either player, or neither.
  const byName = mode === 'hotseat' || isFromLink;
  const who = (seat: Seat): string => (seat === viewer && !byName ? 'You' : isolated(seats[seat].name));
  const lastSeat = shots[step - 1]?.seat ?? viewer;
  // A player saw each of their own shots land, but the enemy may have fired several since.
  const volleys = [enemyOf(lastSeat), lastSeat].map((seat) =>
    (seat === viewer ? lastVolleyBy : lastRunBy)(view, seat, step),
  );
  const told = volleys
    .filter((volley) => volley.length > 0)
    .map((volley) => moveSentence(say, rules, who(volley[0].seat), volley));
  const spoken = spellOut(say, rules, volleys[1]);

  if (winner !== null) {
    const won = winner === viewer || byName;
    const headline = won ? `${who(winner)} won!` : `You lost to ${who(winner)}`;
    const scoreOf = (seat: Seat): string =>
      `${counted(hitsBy(view, seat), 'hit')} to ${hitsBy(view, enemyOf(seat))}`;
    const detail =
      resigned === null
        ? `${told.at(-1)} ${scoreOf(winner)}, in ${counted(shotsBy(view, winner), 'shot')}.`
        : `${who(resigned)} ${timedOut ? 'ran out of time' : 'resigned'}, with ${scoreOf(resigned)}.`;
    return { headline, detail, spoken, result: won ? 'won' : 'lost' };
  }

  const next = shots[step]?.seat ?? seatToMove(view);
  // On a shared device the shooter's ships are still on screen, so this must not invite the other to look.
  if (mode === 'hotseat' && next !== viewer) {
    if (step === 0)
      return { headline: 'Before the first shot', detail: `${isolated(seats[next].name)} fires first.` };
    return {
      headline: volleyHeadline(say, rules, volleys[1]),
      detail: `${told.at(-1)} ${isolated(seats[next].name)} is next.`,
      spoken,
    };
  }
  const isOwnTurn = next === viewer && !isFromLink;
  const headline = isOwnTurn ? `Your turn, ${isolated(seats[next].name)}` : turnOf(seats[next].name);
  const opening = rules.salvo ? 'Mark your targets, then fire.' : 'Choose a cell to fire at.';
  return { headline, detail: told.join(' ') || (isOwnTurn ? opening : 'No shots yet.'), spoken };
}

export const selectDuelStatus = createSelector(
  [selectView, selectStep, selectViewer, selectBoard, selectIsFromLink],
  (view, step, viewer, ...facts) => duelStatus(view, step, viewer ?? 0, ...facts),
  LATEST_ONLY,
);

const MOST_CELLS_NAMED = 10;

/** Spoken once, on the turn that the hint was asked for. A heat map left on then leaves the status alone. */
export function selectHintSentence(state: RootState): string | null {
  const advice = selectHint(state);
  if (!advice || !selectIsHintFresh(state)) return null;
  const { cell, cells, odds } = advice;
  const chance = `${percent(odds.chances[cellNamed(selectBoardSize(state), cell)])} to hit`;
  const note = [cells.length === 1 && chance, !odds.exact && 'estimate'].filter(Boolean).join(', ');
  return `Try ${cells.slice(0, MOST_CELLS_NAMED).join(', ')}${cells.length > MOST_CELLS_NAMED ? '…' : ''}${note && ` (${note})`}`;
}
