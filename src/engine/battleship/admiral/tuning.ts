/** The Admiral's constants, set by simulation. Bonuses and margins are on the scale of a chance. */
export const TUNING = {
  /** By length, from 1: how much more a hidden ship's chance counts. Longer ships take the last. */
  lengthWeights: [0.3, 0.3, 0.25, 0, -0.3],
  /** For a cell in a smallest set that is sure to find a two-cell ship. */
  coverBonus: 0.075,
  /** For a cell on the thinnest lattice, once the shortest ship has three cells or more. */
  latticeBonus: 0.022,
  /** The same for a three-cell ship, while a two-cell ship is hidden too. */
  secondLatticeBonus: 0.009,
  /** By the shortest ship's length, from 1: for each line in which the shot wastes no room. */
  spacingBonuses: [0, 0.006, 0.013],
  edgeBonus: -0.007,
  /** Scores within this share of the best cell's chance are taken as equal, and the seed decides. */
  tieShare: 0.01,

  /** The endgame search starts at this many layouts. */
  endgameLayouts: 2000,
  /** It tries at most so many shots, within this margin of the best score. */
  endgameShots: 8,
  endgameMargin: 0.15,
  /** The most that shots times layouts may come to. */
  endgamePlayouts: 8000,
  /** The cover bonus inside a playout, which has no weights by length. */
  playoutCover: 0.1,
};
