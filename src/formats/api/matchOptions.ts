// Apart from the schemas, since the page needs these values and must not load those.

/** In seconds, for each move and for placing. */
export const TIME_LIMITS = [30, 120, 86_400] as const;
export type TimeLimit = (typeof TIME_LIMITS)[number];

/** All that one player can say to the other. */
export const REACTIONS = ['hello', 'nice-shot', 'so-close', 'ouch', 'thinking', 'good-game'] as const;
export type Reaction = (typeof REACTIONS)[number];
