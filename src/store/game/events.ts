import { createAction, isAction } from '@reduxjs/toolkit';

/** The player went to another screen. The game stays in the store, but its effects stop. */
export const gameLeft = createAction('game/left');

export const gameResumed = createAction('game/resumed');

/**
 * The store holds one game at a time. Any `…/gameStarted` or `…/gameOpened` replaces it,
 * whichever kind of game it brings, so a slice can clear itself without knowing the others.
 */
export const replacesGame = (action: unknown): boolean =>
  isAction(action) && /\/game(Started|Opened)$/.test(action.type);
