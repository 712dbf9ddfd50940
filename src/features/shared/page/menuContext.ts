import { createContext } from 'react';

/** Lets an item that a screen adds to the menu close it. */
export const CloseMenu = createContext(() => {});
