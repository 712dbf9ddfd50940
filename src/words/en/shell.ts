/** The frame around every screen: the home page, menus, keys, the timeline and sharing. */
export const shell = {} as const;
