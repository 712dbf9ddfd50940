import { chooseTargets, placeFleet } from '../../engine/battleship/opponents';

/** All that the page can ask of the worker. Arguments and answers must survive structured cloning. */
export const tasks = { chooseTargets, placeFleet };

export type Tasks = typeof tasks;
