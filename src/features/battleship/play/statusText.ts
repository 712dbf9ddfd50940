import { createSelector } from '@reduxjs/toolkit';
import type { Advice } from '@/engine/battleship/types';
import { headlineOf, moveSentence, spellOut, volleyHeadline } from '@/features/battleship/board/shotText';
import { cellNamed, type Size } from '@/lib/coordinates';
import { enemyOf } from '@/rules/battleship/players';
import {
  hitsBy,
  lastRunBy,
  lastVolleyBy,
  livesOf,
  seatToMove,
  shipsAfloat,
  shotsBy,
  winnerOf,
} from '@/rules/battleship/standing';
import type { Rules, Seat, Shot } from '@/rules/battleship/types';
import { selectBoard, type BoardState } from '@/store/battleship/board';
import { selectView, selectViewer } from '@/store/battleship/viewer';
import { selectIsFromLink } from '@/store/game/record';
import { selectStep } from '@/store/game/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import { selectIsAtRace } from '@/store/online/room';
import { percentText } from '@/words/figures';
import { shipName, teamName } from '@/words/names';
import { sentences, type Say } from '@/words/words';

/** The message at one step. It depends on nothing after that step. */
interface GameStatus {
  headline: string;
  detail: string;
  spoken?: string;
  /** Set at the step where the game ends. */
  result?: 'won' | 'lost';
  /** Set where the headline tells of a hit on the enemy, or of the loss of one of the player's ships. */
  news?: 'hit' | 'loss';
  /** Set while the other side is to fire: whose turn it is, which follows the detail. */
  waiting?: string;
}

export const selectStatusFacts = createSelector(
  [selectView, selectStep, selectViewer, selectBoard, selectIsFromLink, selectIsAtRace],
  (view, step, viewer, board, isFromLink, isRace) => ({
    view,
    step,
    viewer: viewer ?? 0,
    board,
    isFromLink,
    isRace,
  }),
  LATEST_ONLY,
);

type StatusFacts = ReturnType<typeof selectStatusFacts>;

const isHit = ({ outcome }: Shot): boolean => outcome !== 'miss';
const isSinking = ({ outcome }: Shot): boolean => outcome === 'sunk';
const newsOf = (volley: readonly Shot[]): GameStatus['news'] => (volley.some(isHit) ? 'hit' : undefined);

/** A sinking is the news of its volley, and the whole tally would not fit on a phone's one line. */
function shotsHeadline(say: Say, rules: Rules, volley: readonly Shot[]): string {
  const sinkings = volley.filter(isSinking);
  if (sinkings.length > 1) return say('battle.shipsSunk', { count: sinkings.length });
  return volleyHeadline(say, rules, sinkings.length > 0 ? sinkings : volley);
}

function soloGoal(say: Say, { daily, challenge, options }: BoardState): string {
  if (challenge?.shots) return say('solo.beat', { name: teamName(say, challenge), shots: challenge.shots });
  if (challenge) return say('solo.findFriends', { name: teamName(say, challenge) });
  if (daily) return say('solo.daily', { date: daily });
  return say(options.salvo ? 'solo.markTargets' : 'solo.find');
}

function soloStatus(say: Say, { view, step, board, isFromLink, isRace }: StatusFacts): GameStatus {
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
  if (!last) return { headline: isFromLink ? say('duel.notBegun') : soloGoal(say, board), detail: score };
  if (winner === null)
    return { headline: shotsHeadline(say, rules, volley), detail: score, spoken, news: newsOf(volley) };

  const headline = isRace
    ? say(isFromLink ? 'race.teamFinished' : 'race.youFinished', { team, shots: step })
    : say(isFromLink ? 'solo.teamWon' : 'solo.youWon', { team, shots: step });
  const detail = `${headlineOf(say, rules, last)} · ${say('shot.hits', { count: counts.hits })}`;
  return {
    headline,
    detail: board.hinted ? `${detail} · ${say('solo.withHints')}` : detail,
    spoken,
    result: 'won',
  };
}

/** "You missed at B7", "Cruiser sunk at B7" or "You: 2 hits, 3 misses." */
function ownHeadline(say: Say, rules: Rules, volley: readonly Shot[]): string {
  if (volley.some(isSinking)) return shotsHeadline(say, rules, volley);
  if (volley.length > 1) return moveSentence(say, rules, null, volley);
  const [{ outcome, cell, ship }] = volley;
  return ship === undefined
    ? say('duel.yourShot', { outcome, cell })
    : say('duel.yourNamedHit', { cell, ship: shipName(say, rules.ships[ship].name, 'sentence') });
}

function lossHeadline(say: Say, rules: Rules, sinkings: readonly Shot[]): string {
  if (sinkings.length > 1) return say('duel.shipsLost', { count: sinkings.length });
  const [{ cell, ship }] = sinkings;
  return say('duel.shipLost', { cell, ship: shipName(say, rules.ships[ship!].name, 'sentence') });
}

/** Two at one device are told apart by name, and whoever opens a link may be either player, or neither. */
const isYou = ({ viewer, board, isFromLink }: StatusFacts, seat: Seat): boolean =>
  seat === viewer && board.mode !== 'hotseat' && !isFromLink;

function duelResult(say: Say, facts: StatusFacts, winner: Seat): GameStatus {
  const { view, board } = facts;
  const loser = enemyOf(winner);
  const [team, shots] = [teamName(say, board.seats[winner], 'heading'), shotsBy(view, winner)];
  const ofLoser = {
    who: isYou(facts, loser) ? 'you' : 'team',
    team: teamName(say, board.seats[loser], 'heading'),
  };
  const detail =
    view.resigned === null
      ? say('duel.hitsNeeded', { ...ofLoser, hits: livesOf(view, winner) })
      : say(board.timedOut ? 'duel.timedOut' : 'duel.gaveUp', ofLoser);
  if (isYou(facts, loser))
    return {
      headline: say('duel.youLost', { team: teamName(say, board.seats[winner], 'sentence') }),
      detail,
      result: 'lost',
    };
  const [you, named] =
    view.resigned === null
      ? (['solo.youWon', 'solo.teamWon'] as const)
      : (['duel.youWon', 'duel.teamWon'] as const);
  return { headline: say(isYou(facts, winner) ? you : named, { team, shots }), detail, result: 'won' };
}

/** A phone cuts a headline's end, which for a longer name would be the word "turn". */
const LONGEST_LEADING_NAME = 16;

function duelStatus(say: Say, facts: StatusFacts): GameStatus {
  const { view, step, viewer, board, isFromLink } = facts;
  const { rules, shots } = view;
  const nameOf = (seat: Seat): string => teamName(say, board.seats[seat]);
  const tell = (volley: readonly Shot[]): string | undefined =>
    volley.length > 0
      ? moveSentence(say, rules, isYou(facts, volley[0].seat) ? null : nameOf(volley[0].seat), volley)
      : undefined;
  // A player saw each of their own shots land, but the enemy may have fired several since.
  const [own, theirs] = [lastVolleyBy(view, viewer, step), lastRunBy(view, enemyOf(viewer), step)];
  const firedLast = shots[step - 1]?.seat === viewer;
  const latest = firedLast ? own : theirs;
  const spoken = spellOut(say, rules, latest);

  const winner = winnerOf(view, step);
  if (winner !== null)
    return { ...duelResult(say, facts, winner), spoken: view.resigned === null ? tell(latest) : undefined };

  const next = shots[step]?.seat ?? seatToMove(view);
  const team = nameOf(next);
  // On a shared device the shooter's ships are still on screen, so this must not invite the other to look.
  if (isFromLink || (board.mode === 'hotseat' && next !== viewer)) {
    if (step === 0) return { headline: say('duel.notBegun'), detail: say('duel.firesFirst', { team }) };
    const detail = sentences(tell(latest), say('duel.isNext', { team }));
    return { headline: shotsHeadline(say, rules, latest), detail, spoken, news: newsOf(latest) };
  }

  const theirTurn = say(team.length > LONGEST_LEADING_NAME ? 'duel.theirTurn' : 'duel.teamsTurn', { team });
  const withTurn = (told?: string): Pick<GameStatus, 'detail' | 'waiting' | 'spoken'> =>
    next === viewer
      ? { detail: sentences(told, say(firedLast ? 'duel.fireAgain' : 'duel.fireNow')), spoken }
      : { detail: told ?? '', waiting: theirTurn, spoken };
  const losses = firedLast ? [] : theirs.filter(isSinking);
  if (losses.length > 0)
    return { headline: lossHeadline(say, rules, losses), news: 'loss', ...withTurn(tell(theirs)) };
  // The computer answers too soon for the player to have read of their own shot, so that stays up.
  if (firedLast || (board.mode === 'versus' && own.length > 0)) {
    const told = firedLast ? undefined : tell(theirs);
    return { headline: ownHeadline(say, rules, own), news: newsOf(own), ...withTurn(told) };
  }

  const opening = next !== viewer ? 'duel.noShots' : rules.salvo ? 'duel.markTargets' : 'duel.chooseCell';
  return {
    headline: next === viewer ? say('duel.yourTurn', { team }) : theirTurn,
    detail: sentences(tell(own), tell(theirs)) || say(opening),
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
