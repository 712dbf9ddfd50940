/** The Admiral's constants. Bonuses and margins are added to a chance. */
export const TUNING = {
  /** For a cell in a smallest set that is sure to find a two-cell ship. */
  coverBonus: 0.1,
  /** For a cell on the thinnest lattice, once the shortest ship has three cells or more. */
  latticeBonus: 0.03,
  /** Cells whose chances would put them within this share of the best are taken as equal. */
  tieShare: 0.005,
  /** The endgame search starts at this many layouts. */
  endgameLayouts: 2000,
  /** It plays out at most this many shots, and as many as keep shots times layouts under the next. */
  endgameShots: 8,
  endgameWork: 8000,
  rolloutBonus: 1,
  volleyOverlap: 1,
};
