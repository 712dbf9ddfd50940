import { createAction, isAnyOf } from '@reduxjs/toolkit';
import { battleOpened, battleStarted } from '@/store/battleship/events';
import { minefieldOpened, minefieldStarted } from '@/store/minesweeper/events';

/** The player went to another screen. The game stays in the store, but its effects stop. */
export const gameLeft = createAction('game/left');

export const gameResumed = createAction('game/resumed');

/** The store holds one game at a time, so each of these clears every slice of the one before. */
export const replacesGame = isAnyOf(battleStarted, battleOpened, minefieldStarted, minefieldOpened);

export const leavesGame = isAnyOf(replacesGame, gameLeft);
