// Written by `npm run fit:crowd`, from where people hid their ships in 59,708 games on C. Liam Brown's site.

/** A cell's weight, by its distance from the nearer side and from the nearer end. Any cell further in is as the last. */
export const CROWD = [
  [2.153, 1.329, 1.17, 1.093, 1.182],
  [1.329, 1.211, 1.117, 1.128, 1.045],
  [1.17, 1.117, 1.071, 1.003, 0.979],
  [1.093, 1.128, 1.003, 0.991, 0.957],
  [1.182, 1.045, 0.979, 0.957, 1],
];
