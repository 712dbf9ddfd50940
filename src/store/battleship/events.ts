import { createAction } from '@reduxjs/toolkit';
import type { BattleshipRecord } from '@/formats/record/types';
import type { CellName } from '@/lib/coordinates';
import type { PlayedMove } from '@/rules/battleship/history';
import type { Draft, Layout, Move, PerSeat, Placement, Report, Seat, Shot } from '@/rules/battleship/types';

// Events that more than one slice answers, or that a cross-slice reducer resolves.

/** A game before its first shot, laid out as in its record. */
export type NewBattle = Omit<BattleshipRecord, 'format' | 'version' | 'kind' | 'moves' | 'resigned'>;

export const battleStarted = createAction<NewBattle>('battleship/gameStarted');

/** A whole game in one action. Its history has been checked already. */
export const battleOpened = createAction<NewBattle & { shots: readonly Shot[]; resigned: Seat | null }>(
  'battleship/gameOpened',
);

export const shipPlaced = createAction<{ seat: Seat; ship: number; placement: Placement }>(
  'battleship/shipPlaced',
);

/** Every ship at once: at random, or all back in port. */
export const fleetArranged = createAction<{ seat: Seat; draft: Draft }>('battleship/fleetArranged');

export const fleetDeployed = createAction<{ seat: Seat }>('battleship/fleetDeployed');

/** The game and turn that an answer from the worker or the server was for. */
export interface TurnId {
  gameId: string | null;
  turn: number;
}

/**
 * Only who fired where. What it hit is for the reducer to say.
 * The computer's shot also names its turn, as `occasion`: exported logs know the field by that name.
 */
export const shotFired = createAction<Move & { occasion?: TurnId }>('battleship/shotFired');

/** A move of a game that the server referees, with its outcomes. */
export const shotReported = createAction<PlayedMove & { occasion: TurnId }>('battleship/shotReported');

/** The server has shown the fleets of a finished game. */
export const fleetsRevealed = createAction<{ gameId: string; layouts: PerSeat<Layout | null> }>(
  'battleship/fleetsRevealed',
);

/** The time says when the fleets were shown. It is beside the payload, which exported logs know without it. */
export const playerResigned = createAction(
  'battleship/playerResigned',
  (payload: { seat: Seat }, time?: number) => ({ payload, meta: time === undefined ? undefined : { time } }),
);

/** Cells chosen for the next shot or volley, as tapped or typed. Choosing a marked one unmarks it. */
export const targetsChosen = createAction<string[]>('battleship/targetsChosen');

/** Advice was shown, so the game counts as hinted. */
export const hintArrived = createAction<{ gameId: string | null }>('hint/hintArrived');

/** On the analysis board. Marking a marked cell corrects it. */
export const shotMarked = createAction<Report>('analysis/shotMarked');

export const markRemoved = createAction<{ cell: CellName }>('analysis/markRemoved');
