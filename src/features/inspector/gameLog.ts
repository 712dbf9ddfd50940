import { createSelector, type UnknownAction } from '@reduxjs/toolkit';
import type { CheckedBattleship, MinesweeperRecord } from '@/formats/record/types';
import { enemyOf } from '@/rules/battleship/players';
import { shipsAfloat } from '@/rules/battleship/standing';
import type { Seat } from '@/rules/battleship/types';
import { battleStarted, playerResigned, shotFired, shotReported } from '@/store/battleship/events';
import { selectRecord } from '@/store/game/record';
import { LATEST_ONLY } from '@/store/memoise';
import { minefieldStarted, movePlayed, moveReported } from '@/store/minesweeper/events';

/*
 * The game in the store, as the actions that play it. They are made from its record and not overheard, because a
 * resumed or shared game arrives in one action. They hold its secrets, so only secrets.ts may show them.
 */

interface LogEntry {
  action: UnknownAction;
  /** Where it was aimed. The start and a resignation have no cells, and cannot be skipped. */
  cells: readonly string[];
  /** Whose move it was, in a game with two sides. */
  by?: Seat;
  /** How many shots or moves had been made after it. */
  step: number;
}

export type GameLog = readonly LogEntry[];

function battleLog({ record, game }: CheckedBattleship): GameLog {
  const { format, version, kind, moves, resigned, ...setup } = record;
  const unlessSolo = (seat: Seat): Seat | undefined => (game.solo ? undefined : seat);
  const log: LogEntry[] = [{ action: battleStarted(setup), cells: [], step: 0 }];
  for (const [index, move] of moves.entries()) {
    const { step } = log[index];
    // A winning volley is kept only up to its winning shot, and only a report may be that short.
    const isCutShort =
      game.rules.salvo &&
      index === moves.length - 1 &&
      move.cells.length < shipsAfloat(game, game.solo ? enemyOf(move.seat) : move.seat, step);
    const action =
      move.reports || isCutShort
        ? shotReported({ ...move, occasion: { gameId: record.id, turn: index + 1 } })
        : shotFired(move);
    log.push({ action, cells: move.cells, by: unlessSolo(move.seat), step: step + move.cells.length });
  }
  if (resigned !== null) {
    log.push({
      action: playerResigned({ seat: resigned }),
      cells: [],
      by: unlessSolo(resigned),
      step: game.shots.length,
    });
  }
  return log;
}

function fieldLog(record: MinesweeperRecord): GameLog {
  // The mines are there from the start, so no seed is needed to lay them, and a skip cannot move them.
  // With a copy of the rules, this game gets an index of its own, and the one on screen is left alone.
  const start = minefieldStarted({ ...record, rules: { ...record.rules }, moves: [] });
  const isReported = record.dealer === 'server' && !record.layout;
  return [
    { action: start, cells: [], step: 0 },
    ...record.moves.map((move, after) => ({
      action: isReported
        ? moveReported({ gameId: record.id, after, move })
        : movePlayed({ ...move, seed: 0 }),
      cells: [move.cell],
      step: after + 1,
    })),
  ];
}

export const selectGameLog = createSelector(
  [selectRecord],
  (checked): GameLog => {
    switch (checked?.kind) {
      case undefined:
        return [];
      case 'battleship':
        return battleLog(checked);
      case 'minesweeper':
        return fieldLog(checked.record);
    }
  },
  LATEST_ONLY,
);

/** A list of actions is the simplest file that Redux DevTools imports. */
export const logFileText = (log: GameLog): string =>
  `[\n${log.map(({ action }) => JSON.stringify(action)).join(',\n')}\n]\n`;
