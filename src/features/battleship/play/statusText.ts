import { createSelector } from '@reduxjs/toolkit';
import type { Advice } from '@/engine/battleship/types';
import { headlineOf, moveSentence, spellOut, volleyHeadline } from '@/features/battleship/board/shotText';
import { cellNamed, type Size } from '@/lib/coordinates';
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
import { selectBoard, selectIsDaily, type BoardState } from '@/store/battleship/board';
import { selectReportCard } from '@/store/battleship/review';
import { selectView, selectViewer } from '@/store/battleship/viewer';
import { selectIsFromLink } from '@/store/game/record';
import { selectStep, selectWhatIf } from '@/store/game/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import type { RootState } from '@/store/types';
import { percentText } from '@/words/figures';
import { teamName } from '@/words/names';
import { sentences, type Say } from '@/words/words';

/** The message at one step. It depends on nothing after that step. */
export interface GameStatus {
  headline: string;
  detail: string;
  spoken?: string;
  /** Set at the step where the game ends. */
  result?: 'won' | 'lost';
}

/** The shots that the player's own daily lost to choices, once its fleet is sunk and it is reviewed. */
function selectDailyScore(state: RootState): number | null {
  const card =
    selectIsDaily(state) && !selectIsFromLink(state) && !selectWhatIf(state) && selectReportCard(state);
  return card && card.won ? card.ledger.cost : null;
}

export const selectStatusFacts = createSelector(
  [selectView, selectStep, selectViewer, selectBoard, selectIsFromLink, selectDailyScore],
  (view, step, viewer, board, isFromLink, dailyScore) => ({
    view,
    step,
    viewer: viewer ?? 0,
    board,
    isFromLink,
    dailyScore,
  }),
  LATEST_ONLY,
);

export type StatusFacts = ReturnType<typeof selectStatusFacts>;

function soloGoal(say: Say, { daily, challenge, options }: BoardState): string {
  if (challenge?.shots) return say('solo.beat', { name: challenge.name, shots: challenge.shots });
  if (challenge) return say('solo.findFriends', { name: challenge.name });
  if (daily) return say('solo.daily', { date: daily });
  return say(options.salvo ? 'solo.markTargets' : 'solo.find');
}

function soloStatus(say: Say, { view, step, board, isFromLink, dailyScore }: StatusFacts): GameStatus {
  const { rules } = view;
  const volley = lastVolleyBy(view, 0, step);
  const last = volley.at(-1);
  const counts = { shots: step, hits: hitsBy(view, 0, step), afloat: shipsAfloat(view, 1, step) };
  const score = say('solo.score', counts);
  const spoken = spellOut(say, rules, volley);
  const winner = winnerOf(view, step);
  const team = teamName(say, board.seats[0]);

  if (winner === 1) {
    const headline = isFromLink ? say('solo.teamGaveUp', { team }) : say('solo.youGaveUp');
    return { headline, detail: score, result: 'lost' };
  }
  if (!last) return { headline: soloGoal(say, board), detail: score };
  if (winner === null) return { headline: volleyHeadline(say, rules, volley), detail: score, spoken };

  const [headline, detail] =
    dailyScore === null
      ? [
          say(isFromLink ? 'solo.teamWon' : 'solo.youWon', { team, shots: step }),
          `${headlineOf(say, rules, last)} · ${say('shot.hits', { count: counts.hits })}`,
        ]
      : [
          say(board.practice ? 'solo.practiceScore' : 'solo.dailyScore', { score: dailyScore }),
          say('solo.aboutScore', { shots: step }),
        ];
  return {
    headline,
    detail: board.hinted ? `${detail} · ${say('solo.withHints')}` : detail,
    spoken,
    result: 'won',
  };
}

/** A phone cuts a headline's end, which for a longer name would be the word "turn". */
const LONGEST_LEADING_NAME = 16;

function duelStatus(say: Say, { view, step, viewer, board, isFromLink }: StatusFacts): GameStatus {
  const { rules, shots, resigned } = view;
  const { seats, mode, timedOut } = board;
  const winner = winnerOf(view, step);
  // Whoever opens a link may be either player, or neither.
  const byName = mode === 'hotseat' || isFromLink;
  const isYou = (seat: Seat): boolean => seat === viewer && !byName;
  const nameOf = (seat: Seat): string => teamName(say, seats[seat]);
  const lastSeat = shots[step - 1]?.seat ?? viewer;
  // A player saw each of their own shots land, but the enemy may have fired several since.
  const volleys = [enemyOf(lastSeat), lastSeat].map((seat) =>
    (seat === viewer ? lastVolleyBy : lastRunBy)(view, seat, step),
  );
  const told = volleys
    .filter((volley) => volley.length > 0)
    .map((volley) => moveSentence(say, rules, isYou(volley[0].seat) ? null : nameOf(volley[0].seat), volley));
  const spoken = spellOut(say, rules, volleys[1]);

  if (winner !== null) {
    const won = winner === viewer || byName;
    const headline = isYou(winner)
      ? say('duel.youWon')
      : say(won ? 'duel.teamWon' : 'duel.youLost', { team: nameOf(winner) });
    const seat = resigned ?? winner;
    const score = { team: nameOf(seat), hits: hitsBy(view, seat), against: hitsBy(view, enemyOf(seat)) };
    const detail =
      resigned === null
        ? sentences(told.at(-1), say('duel.score', { ...score, shots: shotsBy(view, winner) }))
        : say(isYou(resigned) ? 'duel.youLeft' : 'duel.teamLeft', {
            ...score,
            how: timedOut ? 'timedOut' : 'resigned',
          });
    return { headline, detail, spoken, result: won ? 'won' : 'lost' };
  }

  const next = shots[step]?.seat ?? seatToMove(view);
  const team = nameOf(next);
  // On a shared device the shooter's ships are still on screen, so this must not invite the other to look.
  if (mode === 'hotseat' && next !== viewer) {
    if (step === 0) return { headline: say('duel.notBegun'), detail: say('duel.firesFirst', { team }) };
    const detail = sentences(told.at(-1), say('duel.isNext', { team }));
    return { headline: volleyHeadline(say, rules, volleys[1]), detail, spoken };
  }
  const isOwnTurn = next === viewer && !isFromLink;
  const theirTurn = team.length > LONGEST_LEADING_NAME ? 'duel.theirTurn' : 'duel.teamsTurn';
  const opening = rules.salvo ? 'duel.markTargets' : 'duel.chooseCell';
  return {
    headline: say(isOwnTurn ? 'duel.yourTurn' : theirTurn, { team }),
    detail: sentences(...told) || say(isOwnTurn ? opening : 'duel.noShots'),
    spoken,
  };
}

export const statusText = (say: Say, facts: StatusFacts): GameStatus =>
  (facts.board.mode === 'solo' ? soloStatus : duelStatus)(say, facts);

const MOST_CELLS_NAMED = 10;

export function hintText(say: Say, size: Size, hint: Advice): string {
  const { cell, cells } = hint;
  const odds = hint.odds.exact ? 'counted' : 'estimated';
  if (cells.length === 1) {
    const chance = percentText(say, hint.odds.chances[cellNamed(size, cell)]);
    return say('battle.tryCell', { odds, cell: cells[0], chance });
  }
  const named = say.list(cells.slice(0, MOST_CELLS_NAMED), 'commas');
  return say(cells.length > MOST_CELLS_NAMED ? 'battle.tryManyCells' : 'battle.tryCells', {
    odds,
    cells: named,
  });
}
