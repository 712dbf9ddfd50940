// `npm run fit:merits` writes the numbers. merits.ts says what each row measures.

/** The columns: with a hit open, hunting while the two-cell ship is hidden, and hunting after that. */
export const MERIT_WEIGHTS = {
  chance: [0.959, 0.671, 0.933],
  chanceSquared: [0.093, -0.279, -0.156],
  lengthHit: [-0.067, 0.002, -0.157],
  chanceBeside: [-0.098, 0.064, 0.058],
  hidden: [0.355, -0.287, -0.079],
  shortest: [0.228, -0.111, -0.009],

  claim: [-0.22, 0.191, 0.222],
  cover: [-0.019, 0.082, 0],
  firstLattice: [0.288, -0.004, 0.201],
  secondLattice: [0.104, 0.023, -0.006],
  thirdLattice: [0.063, 0.023, -0.044],
  liveSides: [0.442, -0.015, -0.025],
  liveCorners: [-0.061, -0.018, -0.029],
};
