import { createContext, type ReactNode } from 'react';

/** What stands in for the Play again button, where the next game is not this device's to start. */
export const PlayAgain = createContext<ReactNode>(null);
